"""Takes the README's picture from the site: python -m scripts.screenshots, after `run.py site`."""

import json
import tempfile
from base64 import b64encode
from pathlib import Path

from fourways.foursquare import Grade
from fourways.play import coach
from fourways.play.modes import GAMES
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.ladder import LADDER
from fourways.screens.kit.commands import Command
from fourways.screens.kit.host import Host
from fourways.screens.midend import MidEnd
from fourways.search.watch import Watch
from fourways.storage.store import Storage
from fourways.web.bridge import platform
from fourways.web.encoding import Encoder
from scripts.site import ROOT
from tests.web.visitor import chromium, hosted, staged

HEIGHT, GAP = 740, 14


def home(host: Host) -> None:
    host.profile.remember(theme="light")
    host.show_home()


def ladder(host: Host) -> None:
    host.profile.remember(theme="dark")
    host.play(LADDER.setup(deal=12, rung=4))
    screen = host.screen
    race = next(screen.session.chores())
    race.then(race.work(Watch()))
    for square in coach.play_on(screen.match.game, 6, 36, Watch()).moves:
        screen.place(square)


def hint(host: Host) -> None:
    host.profile.remember(theme="light")
    host.play(FOURSQUARE.setup(deal=5, size=4, digits=10, grade=Grade.MEDIUM))
    screen = host.screen
    while host.run(Command.HINT) or not screen.session.hint.step.strikes:
        screen.play(screen.session.hint.move)
    host.run(Command.HINT)


def main(folder: Path) -> None:
    midend = MidEnd(Storage(folder), None, platform())
    midend.host.profile.remember(animate=False, guided=" ".join(GAMES))
    # Home is taken last, when it has games to continue, but stands first.
    widths, images = {ladder: 1160, hint: 380, home: 380}, []
    with hosted(ROOT / "build/site") as address, chromium() as browser:
        for arrange, width in widths.items():
            midend.resize(width, HEIGHT)
            arrange(midend.host)
            midend.settle()
            with staged(browser, address, (width, HEIGHT)) as page:
                update = json.dumps(Encoder().update(midend.display()))
                page.evaluate("(update) => stage.show(JSON.parse(update))", update)
                source = f"data:image/png;base64,{b64encode(page.screenshot()).decode()}"
            images.append(f'<img src="{source}" style="border-radius: 14px">')
        images.insert(0, images.pop())
        page = browser.new_page(
            viewport={"width": sum(widths.values()) + 2 * GAP, "height": HEIGHT}
        )
        page.set_content(f'<body style="margin: 0; display: flex; gap: {GAP}px">{"".join(images)}')
        page.screenshot(path=ROOT / "docs/images/fourways.png", omit_background=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        main(Path(name))
