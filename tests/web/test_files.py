"""Files that the player opens and saves, in real Chromium."""

from fourways.ishido import Game, write_record

RECORD = write_record(Game.from_deal(7).place("b1"))


def test_a_file_is_chosen_through_an_input_that_is_in_the_document(visit):
    """iOS may ignore any other."""
    player = visit()
    with player.page.expect_file_chooser() as choosing:
        player.key("Control+o")
    assert choosing.value.element.evaluate("(input) => input.isConnected")
    choosing.value.set_files({"name": "a.ishido", "mimeType": "", "buffer": RECORD.encode()})
    player.page.wait_for_selector('[aria-label="b1, red peak"]', state="attached")


def test_a_file_that_there_is_no_memory_for_is_refused_by_name(visit):
    player = visit(first="Object.defineProperty(File.prototype, 'size', { value: 2 ** 45 });")
    player.open("huge.sqlite", RECORD)
    player.sees("does not have enough memory for huge.sqlite")
