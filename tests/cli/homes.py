"""Several players' homes on one machine, each reached by the command line."""

import io
import sys

from fourways.ishido import read_record
from fourways.play.profile import Profile
from fourways.storage.store import Storage
from tests.storage.examples import FILE, games


class Home:
    def __init__(self, folder, fourways, monkeypatch):
        self.folder, self._fourways, self._monkeypatch = folder, fourways, monkeypatch
        self.file = folder / FILE
        folder.mkdir()

    def run(self, *arguments):
        self._monkeypatch.setenv("FOURWAYS_HOME", str(self.folder))
        return self._fourways(*arguments)

    def play(self, arguments, lines=""):
        """Each word is a line, and "-" an empty one."""
        typed = "".join(f"{word.strip('-')}\n" for word in lines.split())
        self._monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        result = self.run("play", "--terminal", *arguments.split())
        assert (result.status, result.err) == (0, "")
        return result.out

    def export(self, name="export"):
        file = self.folder.with_name(name)
        assert self.run("export", file).status == 0
        return file

    def take(self, source):
        """Import another home's export, or a file. Gives what was said."""
        result = self.run("import", source.export() if isinstance(source, Home) else source)
        assert result.status == 0, result.err
        return result.err

    @property
    def scores(self):
        return self.run("scores", "--json").objects

    @property
    def names(self):
        return [score["name"] for score in self.scores]

    @property
    def stats(self):
        return self.run("stats", "--json").objects[0]

    # What lies behind it.

    @property
    def profile(self):
        return Profile(Storage(self.folder, read_only=True))

    @property
    def finished(self):
        return games(self.profile.storage)

    def going_on(self, slot="single"):
        """The moves made in a slot's game."""
        session = self.profile.saves.unfinished(slot)
        return session and " ".join(map(str, session.match.tree.moves[: session.match.tree.done]))

    def position(self, slot):
        session = self.profile.saves.unfinished(slot)
        return session and session.match.tree.now

    @property
    def unfinished_lines(self):
        saves = self.profile.saves
        sessions = [*saves.all_unfinished().values(), *(each.session for each in saves.set_aside())]
        return {
            (s.match.deal, *map(str, s.match.tree.moves[: s.match.tree.done]))
            for s in sessions
            if s.match.tried
        }

    @property
    def finished_lines(self):
        played = (read_record(each.record) for each in self.finished if each.score is not None)
        return {(game.deal, *map(str, game.moves)) for game in played}
