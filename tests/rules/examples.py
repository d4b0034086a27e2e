"""Games and puzzles that several tests start from."""

from functools import cache
from pathlib import Path

from fourways.foursquare import Position, Puzzle, read_puzzle
from fourways.ishido import read_record

CASES = Path(__file__).parent.parent / "cases"

# In solved order, and no two tiles are alike.
SOLVED = """
0123 4256 7589
3012 6134 9356
2789 4801 6023
"""
# The same tiles from the last to the first: unlike SOLVED, it can earn a place in High scores.
SCRAMBLED = " ".join(reversed(SOLVED.split()))
SQUARES = [column + row for row in "123" for column in "abc"]
UNSCRAMBLING = [(f"s{one}", other) for one, other in zip(SQUARES[::-1], SQUARES, strict=True)]


def recorded(name):
    return read_record((CASES / "ishido" / f"{name}.ishido").read_bytes())


def played(puzzle, *moves):
    position = Position.start(read_puzzle(puzzle))
    for move in moves:
        position = position.play(move)
    return position


@cache
def graded(grade, size=4, digits=10, deal=1):
    return Puzzle.from_deal(deal, size=size, digits=digits, grade=grade)


def names(things):
    return " ".join(map(str, things))


def full_width(text):
    """As a Japanese keyboard types it."""
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)
