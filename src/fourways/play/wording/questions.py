"""What a player is told before being asked to decide."""

from fourways.play.lobby import Lobby
from fourways.play.session import Mode
from fourways.play.wording import tr
from fourways.play.wording.ishido import mode_name

ENDING = "The stone on the touchstone can still be placed."
RESTARTING = "The board is cleared, and the same stones come in the same order."
SOLVING = "The tiles move to a solution. That ends the game, and no time is recorded."
WORD = "Friends who type the same word get the same stones, on any machine."
ERASING = "Its page in the hall of fame and its unfinished game will be erased."
PLACED = "That is number {rank} in the hall of fame."


def replacing(lobby: Lobby, mode: Mode) -> str:
    if (old := lobby.unfinished(mode)) and old.played_out:
        return tr("The last game will be ended, and its score kept under the last name used.")
    return tr("The unfinished game ({mode}) will be lost.", mode=mode_name(mode))


def tournament(lobby: Lobby) -> str:
    text = tr("Everyone plays the same stones, as often as they like, with no help.")
    if (current := lobby.storage.tournament()) and current.word:
        text += "\n\n" + tr("This tournament's word is “{word}”.", word=current.word)
    return text
