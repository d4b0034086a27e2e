"""Both games in WebKit, and what has gone wrong only there."""

from collections import Counter

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from fourways.foursquare import Puzzle
from scripts.site import serving
from tests.web.test_playing import solution
from tests.web.visitor import hosted
from tests.web.webkit import webkit

ISHIDO, PUZZLE = "?play=ishido&deal=7", "?play=foursquare&size=3&deal=7"
# Selenium warns of a call that it makes itself.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


@pytest.fixture
def player(tmp_path):
    with webkit(tmp_path) as player:
        yield player


def pasted(player):
    """What the clipboard holds."""
    player.browser.get("data:text/html,<textarea></textarea>")
    (box := player.find("textarea")).click()
    ActionChains(player.browser).key_down(Keys.CONTROL).send_keys("v").key_up(
        Keys.CONTROL
    ).perform()
    return player.until(lambda: box.get_property("value")).splitlines()


def test_both_games_are_played_shared_left_and_come_back_to(player, address):
    player.follow(address + ISHIDO)
    player.choose("Skip")
    player.sees("Single player")
    player.click("b1")
    player.until(lambda: player.name("b1") == "b1, red peak")

    player.follow(address + PUZZLE)  # the page before is now in the back/forward cache
    player.choose("Skip")
    player.sees("3×3")
    for source, target in solution(Puzzle.from_deal(7, size=3)):
        player.click(source, target)
    player.sees("Solved!")
    player.choose("More", "Share")
    player.sees("Copied")
    assert pasted(player)[0].startswith("Fourways FourSquare 3×3, 10 digits, deal 7: solved")

    player.follow(address + ISHIDO)
    player.click("c1")
    player.until(lambda: player.name("c1") == "c1, purple peak")
    player.reload()
    assert [player.name(at) for at in ("b1", "c1")] == ["b1, red peak", "c1, purple peak"]
    player.choose("Best move")
    marked = (By.XPATH, '//*[contains(@class, "pieces")]//*[.="best"]')
    player.until(lambda: player.browser.find_elements(*marked), seconds=180)  # two Pythons load
    player.choose("More", "Share")
    player.sees("Copied")
    assert pasted(player)[-1].startswith(address + ISHIDO)

    player.follow(address)
    player.sees("may erase your games")


def test_a_first_visit_fetches_each_file_once_and_a_file_can_be_chosen(player, site):
    fetched = Counter()

    class Counting(serving.Files):
        def do_GET(self):
            fetched[self.path.rpartition("/")[2]] += 1
            super().do_GET()

        def send_head(self):
            # What the workers fetch later is not of the first load.
            return None if self.path.endswith(("/worker.js", "/sw.js")) else super().send_head()

    with hosted(site, Counting) as address:
        player.follow(address)
        assert [fetched[name] for name in ("pyodide.asm.wasm", "library.bin", "game.bin")] == [
            1,
            1,
            1,
        ]
        assert fetched["pyodide.asm.mjs"] == 1
        assert [count for name, count in fetched.items() if name.endswith(".woff2")] == [1, 1, 1]
        # WebKit opens no chooser once the click that asked for it has been handled.
        player.browser.execute_script(
            """addEventListener("click", (event) => {
                if (event.target.type !== "file") return void (window.handled = event);
                event.preventDefault();
                window.chosen = { inTime: handled.eventPhase !== Event.NONE };
            }, true)"""
        )
        player.choose("You", "Open a record or puzzle…")
        assert player.until(lambda: player.browser.execute_script("return window.chosen"))["inTime"]
