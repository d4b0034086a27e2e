"""Notes: letters, strikes, and what Undo, saving, the checkpoint and hints do with them."""

import json
import re
from itertools import combinations

import pytest

from fourways.foursquare import Grade, Place, Square, Tile
from fourways.foursquare.steps import Reasons, next_step
from fourways.play.foursquare.letters import NAMES, with_letters
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.screens.scene import Label
from tests.rules.test_logic import candidates, gaps, laid
from tests.screens.foursquare.test_checkpoint import seen
from tests.screens.foursquare.test_graded import setup
from tests.screens.looking import drawn_tiles, inside, overlap
from tests.screens.player import LOW, PHONE, SIZES, UPRIGHT

TOUCH = {"touch": True, "pixel": 4.4}


def written(player, square, kind="note"):
    return [key.split()[1] for key in player.marked(kind) if key.split()[0] == str(square)]


def left(player, square):
    return [
        name for name in written(player, square) if name not in written(player, square, "strike")
    ]


def letters(player):
    """Where each letter stands in the store."""
    return {player.items[f"letter {at}"].text: at for at in player.marked("letter") if at[0] == "s"}


def tile_called(player, name):
    return player.screen.position[Place.parse(letters(player)[name])]


def right_tile(player, square):
    puzzle = player.screen.position.puzzle
    return puzzle.reasoned.solution[puzzle.grid.index(square)]


def place_of(player, tile):
    return str(player.screen.position.place_in_store(tile))


def dimmed(player):
    return [tile.key for tile in drawn_tiles(player) if tile.opacity < 1]


@pytest.fixture
def hard(launch):
    """A board whose next step is a Dead end, on the square `step.square`."""
    player = launch(setup(Grade.HARD, 5), UPRIGHT, PHONE)
    while not ((step := next_step(player.match.position)).grade is Grade.HARD and step.only_fit):
        player.drag(place_of(player, step.tile), str(step.square))
    player.step, player.square = step, str(step.square)
    rivals = candidates(player.match.position, step.square) - {step.tile}
    player.rivals = sorted(place_of(player, tile) for tile in rivals)
    return player


def test_a_hard_puzzle_is_solved_on_a_phone_by_touch_with_notes_and_no_guess(launch):
    """Only a strike with a reason is made, and a tile is placed only when the notes prove it."""
    player, dead_ends = launch(setup(Grade.HARD, 5), UPRIGHT, PHONE), 0
    board = player.scene.width, player.scene.height, [spot.box for spot in player.scene.spots]
    player.choose("Notes")
    while not (position := player.match.position).solved:
        assert board == (
            player.scene.width,
            player.scene.height,
            [s.box for s in player.scene.spots],
        )
        if "Fill in notes" in player.labels:
            player.choose("Fill in notes")
        step, reasons = next_step(position), Reasons(position)
        dead_ends += step.grade is Grade.HARD
        homes = [at for at in gaps(position) if step.tile in candidates(position, at)]
        for square in [step.square] if step.only_fit else homes:
            player.click(str(square), **TOUCH)
            for at in player.marked("fits"):
                tile = position[Place.parse(at)]
                wanted = (step.only_fit or tile == step.tile) and reasons.against(square, tile)
                if wanted and ", struck" not in player.spot(at).name:
                    player.click(at, **TOUCH)
        source = place_of(player, step.tile)
        name = player.items[f"letter {source}"].text
        if step.only_fit:
            assert left(player, step.square) == [name]
        else:
            assert [at for at in homes if name in left(player, at)] == [step.square]
        player.drag(source, str(step.square), **TOUCH)
    assert (dead_ends > 0, player.helps, player.beeps) == (True, 0, 0)
    assert player.match.tree.done == 25 - len(player.match.puzzle.pinned)


def test_a_tap_notes_a_square_and_a_tap_on_a_lit_tile_strikes_or_restores_it(hard):
    moves, rival = hard.match.tree.done, hard.rivals[0]
    hard.choose("Notes")
    hard.click(hard.square)
    names = written(hard, hard.square)
    assert (names, hard.button("Notes").current) == (list(NAMES[: len(hard.rivals) + 1]), True)
    assert sorted(letters(hard).values()) == sorted(hard.marked("fits"))
    assert {tile.opacity for tile in drawn_tiles(hard)} == {0.7, 1}
    name = hard.items[f"letter {rival}"].text
    hard.click(rival)
    assert (written(hard, hard.square, "strike"), hard.marked("struck")) == ([name], [rival])
    assert hard.announced[-1].startswith(f"Tile {name} is struck from {hard.square}.")
    assert hard.spot(hard.square).name.endswith(f", struck {name}")
    assert hard.spot(rival).name.endswith(f"tile {name}, struck, fits")
    hard.click(rival)
    assert (left(hard, hard.square), hard.match.tree.done, hard.helps) == (names, moves, 0)


def test_striking_a_squares_last_tile_is_remarked_on(hard):
    hard.choose("Notes")
    hard.click(hard.square)
    hard.click(*hard.marked("fits"))
    assert hard.message.endswith("That leaves no tile, so something is wrong.")


def test_a_second_tap_rubs_a_note_out_and_a_third_brings_back_its_strikes(hard):
    hard.key("n")
    hard.click(hard.square, hard.rivals[0])
    before = seen(hard)
    hard.click(hard.square)
    assert (hard.marked("note"), letters(hard)) == ([], {})
    hard.click(hard.square)
    assert seen(hard) == before


def test_with_notes_off_they_stay_in_view_and_a_lit_tile_is_placed(hard):
    hard.key("a", "n")
    assert written(hard, hard.square)
    hard.click(hard.square, place_of(hard, hard.step.tile))
    assert hard.match.position[Place(hard.step.square)] == hard.step.tile


def test_the_keyboard_does_all_that_a_tap_does(hard):
    hard.key("n")
    for spot, struck, noted in (
        (hard.square, 0, True),
        (hard.rivals[0], 1, True),
        (hard.square, 0, False),
    ):
        hard.send("focus", "trays", spot)
        hard.key("Space")
        assert (len(hard.marked("strike")), bool(hard.marked("note"))) == (struck, noted)


def test_one_command_notes_just_the_squares_with_at_most_four(hard):
    position = hard.match.position
    hard.choose("Tools", "Fill in notes")
    few = {str(at): some for at in gaps(position) if len(some := candidates(position, at)) <= 4}
    assert 0 < len(few) == len(hard.marked("slate")) < len(gaps(position))
    assert {at: {tile_called(hard, name) for name in written(hard, at)} for at in few} == few
    hard.key("a")
    assert (hard.message, hard.beeps) == ("No other square has four candidates or fewer.", 1)


def test_placing_updates_the_notes_and_undo_brings_them_back_with_their_letters(hard):
    hard.key("a")
    hard.click(hard.square, hard.rivals[0])
    hard.key("Escape")
    before, names = seen(hard), letters(hard)
    after = laid(hard.match.position, hard.step.square, hard.step.tile)
    hard.drag(place_of(hard, hard.step.tile), hard.square)
    assert (letters(hard).items() < names.items(), written(hard, hard.square)) == (True, [])
    for at in hard.marked("slate"):
        noted = {tile_called(hard, name) for name in written(hard, at)}
        assert noted == candidates(after, Square.parse(at))
    hard.key("u")
    assert seen(hard) == before


def test_a_tile_that_comes_back_into_a_note_gets_a_letter(hard):
    hard.drag(place_of(hard, hard.step.tile), hard.square)
    hard.key("a")
    names = letters(hard)
    hard.key("u")
    assert names.items() < letters(hard).items()
    for at in hard.marked("slate"):
        fitting = candidates(hard.match.position, Square.parse(at))
        assert fitting <= {tile_called(hard, name) for name in letters(hard)}


def test_letters_are_kept_then_reused_and_only_then_doubled():
    tiles = [Tile.parse(f"{n:04}") for n in range(64)]
    first = with_letters({}, tiles[:23])
    assert with_letters(first, [tiles[40]]) == first | {tiles[40]: "Z"}
    second = with_letters(first, tiles[1:26])
    assert [second.get(tiles[n]) for n in (0, 1, 23, 24, 25)] == [None, "B", "Z", "A", "Aa"]
    assert len({*with_letters(second, tiles).values()}) == 64


def test_notes_are_saved_hidden_by_a_pause_and_guarded_like_moves(launch):
    player = launch(setup(Grade.HARD, 5))
    player.key("a")
    player.click(player.marked("slate")[0])
    player.click(player.marked("fits")[0])
    player.key("Escape")
    before = seen(player)
    player.close()
    player = launch(FOURSQUARE.setup())
    assert (seen(player), len(player.marked("strike"))) == (before, 1)
    player.choose("More", "Pause")
    assert player.marked("note") + player.marked("letter") == []
    assert {name.split(", ")[1] for name in seen(player).values()} == {"hidden"}
    player.choose("Resume", "New game")
    assert player.requester.title == "Start a new game?"
    player.choose("Keep the old one", "Restart")
    assert player.marked("note") == []
    player.key("u")
    assert seen(player) == before


def test_notes_travel_in_an_export(hard, launch, tmp_path, monkeypatch):
    hard.key("a")
    hard.click(hard.square, hard.rivals[0])
    hard.key("Escape")
    before, path = seen(hard), tmp_path / "all.fourways"
    hard.choose("Home", "Export everything…")
    hard.pick_file(path)
    assert hard.text.startswith("Everything is in")
    monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path / "elsewhere"))
    player = launch()
    assert player.profile.saves.unfinished(FOURSQUARE.name) is None
    player.choose("Import…")
    player.pick_file(path)
    assert "Ready to continue" in player.text
    player = launch(FOURSQUARE.setup())
    assert seen(player) == before
    # Each machine then goes its own way, and the one with more moves lacks a strike.
    player.drag(place_of(player, hard.step.tile), hard.square)
    hard.choose("OK", "Your puzzle", "Notes")
    hard.click(hard.square, place_of(hard, hard.step.tile))
    hard.choose("Home", "Export everything…")
    hard.pick_file(path)
    player.from_menu_bar("Import…")
    player.pick_file(path)
    assert "Set aside: FourSquare" in player.text


@pytest.mark.parametrize(
    "damage",
    [
        {"pencil": {"squares": ["h8"]}},
        {"pencil_then": {"strikes": ["a1 99"]}},
        {"letters": ["0123 A", "4567 A"]},
        {"letters": ["0123 <b>"]},
    ],
)
def test_a_save_with_damaged_notes_is_not_resumed(hard, launch, damage):
    storage = hard.profile.storage
    save = storage.latest(FOURSQUARE.name)
    damaged = save._replace(
        state=json.dumps(json.loads(save.state) | {"notes": damage}), version="x"
    )
    storage.save_unfinished(FOURSQUARE.name, damaged, save.version, None)
    assert launch().profile.saves.unfinished(FOURSQUARE.name) is None


@pytest.mark.parametrize("moved", [False, True])
def test_take_back_restores_the_notes_and_one_undo_the_later_ones(hard, launch, moved):
    hard.key("a", "c")
    then = seen(hard)
    hard.click(hard.square, hard.rivals[0])
    hard.key("Escape")
    if moved:
        other = next(at for at in gaps(hard.match.position) if at != hard.step.square)
        hard.drag(place_of(hard, right_tile(hard, other)), str(other))
    later = seen(hard)
    hard.choose("Take back")
    assert (seen(hard), hard.button("Take back").enabled) == (then, False)
    hard.close()
    player = launch(FOURSQUARE.setup())
    for key, wanted in (("u", later), ("r", then), ("u", later)):
        player.key(key)
        assert seen(player) == wanted
    player.key("k", "u", "x")
    assert (seen(player), player.beeps) == (then, 0)


def test_a_hint_calls_tiles_by_the_letters_of_the_notes(hard):
    hard.key("a")
    names = letters(hard)
    hard.key("?", "?")
    assert names.items() <= letters(hard).items()
    assert letters(hard)[re.search(r"[Tt]ile ([A-Z])\b", hard.message)[1]] in hard.rivals


def test_a_hint_starts_from_the_strikes_and_outlasts_those_that_follow_it(hard):
    hard.key("n")
    hard.click(hard.square, *hard.rivals)
    hard.key("?", "?")
    assert "Hint 2 of 3 · Only fit" in hard.texts
    assert re.fullmatch(r"\d tiles fit \w\d\. You have struck .+\. That leaves one\.", hard.message)
    hard.click(hard.square, hard.rivals[0])
    hard.key("?")
    assert (hard.session.presses, hard.helps) == (1, 2)
    hard.click(hard.square, hard.rivals[0])
    hard.choose("Why?")
    assert hard.helps == 2


def test_a_hint_says_which_strike_is_wrong_until_it_is_restored(hard):
    right = place_of(hard, hard.step.tile)
    hard.key("n", "?")
    hard.click(hard.square, right)
    hard.key("?")
    name = hard.items[f"letter {right}"].text
    assert hard.message == f"Your strike of tile {name} from {hard.square} is wrong. Restore it."
    assert (hard.marked("hint"), hard.helps) == ([hard.square, right], 2)
    hard.click(hard.square, right)
    assert hard.marked("hint") == []
    hard.key("?")
    assert (hard.message[:7], hard.helps) == ("Look at", 2)


def test_no_hint_dims_the_tiles_that_it_asks_the_player_to_check(hard):
    for _ in range(2):
        hard.key("?")
        assert dimmed(hard) == []
        hard.click(hard.square)
        assert (bool(hard.marked("fits")), dimmed(hard)) == (True, [])


@pytest.mark.parametrize("size", [*SIZES, (320, 568)])
def test_letters_of_twelve_pixels_fit_their_squares_and_the_frame_at_six_by_six(launch, size):
    player = launch(setup(Grade.HARD, 6), size, PHONE)
    player.key("a")
    few = player.marked("slate")
    player.click(*(str(at) for at in gaps(player.match.position) if str(at) not in few))
    assert max(map(len, letters(player))) == 2
    for at in few:
        assert len(written(player, at)) == len(candidates(player.match.position, Square.parse(at)))
    most = {UPRIGHT: 228, LOW: 190}.get(size, 600)  # pixels that a tray can have there
    labels = [item for item in player.scene.items if isinstance(item, Label)]
    for label in labels:
        assert label.box.height >= label.size >= 12 * 1000 / most, label
        if not label.key.startswith("name"):
            assert inside(label.box, player.spot(label.key.split()[1]).box), label
    assert not any(overlap(one.box, other.box) for one, other in combinations(labels, 2))
