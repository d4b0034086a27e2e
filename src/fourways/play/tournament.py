"""The stones of a tournament."""

import hashlib
import os
import unicodedata
import uuid

from fourways.ishido import Game, Stone
from fourways.ishido.stones import shuffled_stones
from fourways.storage.entries import Tournament


def new_tournament(word: str = "") -> Tournament:
    """A word gives the same stones everywhere, however it is spaced or capitalised.

    This may never change: distant friends may run different releases.
    """
    word = " ".join(word.encode(errors="ignore").decode().split())
    key = unicodedata.normalize("NFKC", word).casefold().encode() or os.urandom(16)
    seed = int.from_bytes(hashlib.sha256(b"tournament " + key).digest()[:8], "big")
    return Tournament(uuid.uuid4().hex, " ".join(map(str, shuffled_stones(seed))), word)


def tournament_game(tournament: Tournament) -> Game:
    return Game.from_stones(map(Stone.parse, tournament.stones.split()))
