"""Links to a room. A seat's token goes in the fragment, which a browser sends to nobody."""

import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from fourways.core.errors import FourwaysError
from fourways.core.text import quoted
from fourways.core.words import Phrase
from fourways.play.matches.stored import built, parse

_LINK = re.compile(
    r"(https?://[^\s?<>\"']+)?\?((?:[^\s?#]*[&;])?room=[^\s#<>\"']*)(?:#token=([\w-]+))?", re.ASCII
)
_SERVER = re.compile(r"https?://[\w.:\[\]-]+(/[\w.~%/-]*)?", re.ASCII)
NONSENSE = Phrase("The server's answer makes no sense to this release of Fourways.")


class Invitation(NamedTuple):
    server: str  # its address, with a last slash
    room: str
    token: str = ""

    @property
    def api(self) -> str:
        return f"{self.server}api/rooms/{self.room}"

    @property
    def is_local(self) -> bool:
        """Whether its server's address means nothing to another device."""
        return urlsplit(self.server).hostname in ("localhost", "127.0.0.1", "::1")

    def query(self, site: str) -> str:
        """Unless the site is its server it names that, which the window could not guess."""
        own = self.server == site.removesuffix("index.html")
        return urlencode({"room": self.room} | ({} if own else {"server": self.server}))


def server_at(text: str) -> str:
    address = text.strip().removesuffix("index.html")
    address = address if "://" in address else f"http://{address}"
    try:
        sound = _SERVER.fullmatch(address) and urlsplit(address).port != 0
    except ValueError:
        sound = False
    if not sound:
        raise FourwaysError(Phrase("{item} is not a server's address", item=quoted(text)))
    return address.rstrip("/") + "/"


def invitation_in(text: str, own_server: str = "") -> Invitation | None:
    """`own_server` is that of the site, for a link that is only a query."""
    if not (found := _LINK.search(text[:10_000])):
        return None
    pairs = dict(parse_qsl(found[2].replace("&amp;", "&")))
    room, server = re.match("[0-9a-z]{8,64}", pairs.get("room", "")), pairs.get("server")
    if not (room and (server := server or found[1] or own_server)):
        raise FourwaysError(Phrase("the link has been cut short"))
    return Invitation(server_at(re.sub(r"[.,;:!)\]]+$", "", server)), room[0], found[3] or "")


def token_in(answer: str, key: str = "token") -> str:
    """Or the room, in a server's answer to a new seat. It is empty if there is none."""
    with suppress(FourwaysError):
        if re.fullmatch(r"[\w-]{8,200}", found := built(str, parse(answer).get(key)), re.ASCII):
            return str(found)
    return ""
