"""What is said about a game of FourSquare."""

from collections.abc import Mapping, Sequence

from fourways.core.words import Phrase, counted, dotted, listed, spaced, tr
from fourways.foursquare import Grade, Place, Position, Puzzle, Square, Tile

KINDS: dict[str | None, Phrase] = {
    None: Phrase("Original"),
    Grade.EASY: Phrase("Easy"),
    Grade.MEDIUM: Phrase("Medium"),
    Grade.HARD: Phrase("Hard"),
    Grade.EXPERT: Phrase("Expert"),
}


def digits(count: int) -> str:
    return counted(count, "{n} digit", "{n} digits")


def setting(size: int, count: int) -> str:
    return dotted(f"{size}×{size}", digits(count))


def kind_of(puzzle: Puzzle) -> str:
    if puzzle.dealt_grade:
        return tr(KINDS[puzzle.dealt_grade])
    if puzzle.grade:
        return tr("Original ({grade})", grade=KINDS[puzzle.grade])
    return tr("Original (needs trial and error)")


def digit_count(puzzle: Puzzle, digit: int) -> str:
    top, left, right, bottom = (sides.count(digit) for sides in zip(*puzzle.tiles, strict=True))
    return tr(
        "Sides with {digit}: top {top}, bottom {bottom}; left {left}, right {right}.",
        digit=digit,
        top=top,
        left=left,
        right=right,
        bottom=bottom,
    )


def tile_name(tile: Tile) -> str:
    return tr("top {top}, left {left}, right {right}, bottom {bottom}", **tile._asdict())


def places(some: Sequence[Place]) -> str:
    return f"{tr(listed(some))}." if some else ""


def moved(position: Position, journeys: Mapping[Place, Place]) -> str:
    steps = [tr("{one} to {other}.", one=one, other=other) for one, other in journeys.items()]
    if len(steps) > 2:
        steps = [counted(len(steps), "{n} tile moved.", "{n} tiles moved.")]
    return spaced(*steps, tiles_left(position) + ".") if steps else ""


def locked(place: Place, now: bool) -> str:
    return tr("{place} is locked.", place=place) if now else tr("{place} is unlocked.", place=place)


def tiles_left(position: Position) -> str:
    return counted(sum(map(bool, position.store)), "{n} tile left", "{n} tiles left")


def fits(square: Square, fitting: Sequence[Place]) -> str:
    if not fitting:
        return tr("Nothing in the store fits {square}.", square=square)
    return counted(len(fitting), "{n} tile fits {at}.", "{n} tiles fit {at}.", at=square)
