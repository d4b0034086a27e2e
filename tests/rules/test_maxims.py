"""What the maxims count, worked out again from the plain rules."""

from itertools import permutations

import pytest

from fourways.ishido import CLASSIC, ISHID_O_MATIC, Game, maxims
from fourways.ishido.board import legal_squares, neighbours, refusal
from fourways.ishido.maxims import ALIVE, HOME, NUMBERS, READY, SIDES, THIRD_WALL, TWO_HOMES
from fourways.ishido.prospects import suits
from fourways.ishido.rules import GRID
from fourways.ishido.view import View
from fourways.play.coach.breaches import between, why_stuck
from fourways.play.ishido.match import tree_of


def views(deal, rules=ISHID_O_MATIC, known=4, every=6):
    game = maxims.played_out(Game.from_deal(deal, rules=rules), known)
    return [View.of(game.rewound(n)) for n in range(deal % every, len(game.moves), every)]


def suiting(board, square, left):
    return [stone for stone in left if suits(stone, [*neighbours(board, square).values()])]


def makers(view, move, square):
    board = view.after(move)
    is_gap = square not in board and len(GRID.around(square)) == 4 and neighbours(board, square)
    return suiting(board, square, view.remaining) if is_gap else []


def homes(view, move, stone):
    return legal_squares(view.after(move), stone, view.rules)


def can_be_filled(view, move, side, gap):
    board = view.after(move)
    for stone in {*view.remaining}:
        (rest := [*view.remaining]).remove(stone)
        fits = not refusal(board, stone, side, view.rules)
        if fits and suiting({**board, side: stone}, gap, rest):
            return True
    return False


@pytest.mark.parametrize("rules", [ISHID_O_MATIC, CLASSIC], ids=lambda rules: rules.name)
def test_a_survey_counts_what_a_person_would(rules):
    shut = 0
    for view in views(1, rules) + views(2, rules):
        for move, (_, _, survey) in [*maxims.outlooks(view).items()][:2]:
            gaps = {at: sorted(found) for at in GRID.squares if (found := makers(view, move, at))}
            assert {at: sorted(survey.stones(it.makers)) for at, it in survey.gaps.items()} == gaps
            for kinds, count in ((survey.homeless, 0), (survey.cramped, 1)):
                stones = [each for each in view.remaining if len(homes(view, move, each)) == count]
                assert sorted(survey.stones(kinds)) == sorted(stones)
            for at, gap in survey.gaps.items():
                assert not gap.shut or not can_be_filled(view, move, gap.shut, at)
                shut += bool(gap.shut)
    assert shut


def test_the_maxim_that_is_named_tells_the_two_moves_apart():
    named = set()
    for view in (view for deal in range(1, 7) for view in views(deal, known=deal)):
        for best, worse in permutations(view.legal[:4], 2):
            if not (breach := between(view, best, worse)):
                continue
            named.add(maxim := breach.maxim)
            if maxim in (HOME, TWO_HOMES):
                stone = next(it for it in view.remaining if f"the {it.phrase} " in str(breach.why))
                few = int(maxim == TWO_HOMES)
                assert len(homes(view, worse, stone)) == few < len(homes(view, best, stone))
            elif (gap := breach.squares[0]) == best:
                assert [len(neighbours(view.board, at)) == 4 for at in (best, worse)] == [1, 0]
            elif maxim == SIDES:
                filled = [can_be_filled(view, at, breach.squares[1], gap) for at in (best, worse)]
                side_is_free = not neighbours(view.after(best), breach.squares[1])
                assert filled[0] or side_is_free or breach.squares[1] == best
                assert not filled[1]
            else:
                good, bad = (len(neighbours(view.after(at), gap)) for at in (best, worse))
                assert good in {READY: (4,), THIRD_WALL: (3,), ALIVE: (1, 2)}[maxim]
                assert makers(view, best, gap) and (bad < good or not makers(view, worse, gap))
    assert named == {*NUMBERS}


def test_a_follower_does_not_see_the_order():
    game = Game.from_deal(3).place(Game.from_deal(3).legal[0])
    other = Game.from_stones(game.stones[:8] + game.stones[:7:-1]).place(game.moves[0])
    assert game.pouch != other.pouch
    assert maxims.follow(View.of(game), 6) == maxims.follow(View.of(other), 6)


def test_the_maxims_are_worth_following():
    none, every = ([maxims.played_out(Game.from_deal(d), n) for d in range(1, 9)] for n in (0, 6))
    assert sum(game.four_ways[0] for game in none) < 8 < 32 < sum(it.four_ways[0] for it in every)


def test_a_stuck_game_says_since_when_its_stone_has_had_no_home():
    verdicts = set()
    for deal in range(1, 25):
        line = tree_of(game := maxims.played_out(Game.from_deal(deal), 0)).states
        if not (said := why_stuck(line)):
            assert not game.stones_left
            continue
        housed = [bool(legal_squares(it.board, game.touchstone, game.rules)) for it in line]
        since = len(housed) - housed[::-1].index(True)
        assert f"The {game.touchstone.phrase} has had no home since move {since}." in str(said)
        verdicts.add("slip" in str(said))
        if "slip" in str(said):
            safer = line[since - 1].place(str(said).split("slip: ")[1].split()[0])
            assert legal_squares(safer.board, game.touchstone, game.rules)
    assert verdicts == {True, False}
