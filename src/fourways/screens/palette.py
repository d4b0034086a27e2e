"""The colours."""

from functools import lru_cache
from typing import NamedTuple


class Palette(NamedTuple):
    """The colours of pages, and of what lies around the pieces."""

    name: str = "dark"
    window: str = "#1B1F24"
    glow: str = "#242A32"  # the top of the window
    bar: str = "#14161A"
    panel: str = "#262C33"
    raised: str = "#343B45"
    line: str = "#454E59"
    text: str = "#F1EADB"
    quiet: str = "#A6AFB9"
    disabled: str = "#737C87"
    accent: str = "#E0B354"
    fill: str = "#E0B354"  # the accent as a ground
    on_accent: str = "#1E2328"
    second: str = "#7DEDE8"  # the second player, as the accent is the first
    alarm: str = "#FF9488"


DARK = Palette()
LIGHT = Palette(
    "light",
    window="#EFE8DA",
    glow="#F7F2E7",
    bar="#E3DAC7",
    panel="#FBF8F1",
    raised="#EDE5D3",
    line="#C4B9A3",
    text="#23272D",
    quiet="#565C65",
    disabled="#979386",
    accent="#825300",
    second="#0B6470",
    alarm="#A8251B",
)

# These stay apart under protanopia, deuteranopia and tritanopia.
STONES = ("#B02B34", "#33B57D", "#3D5DCC", "#4B1874", "#FFD62B", "#7DEDE8")
RED, GREEN, BLUE, PURPLE, YELLOW, CYAN = STONES
DIGITS = ("#2E3238", "#8A5A34", RED, "#F08A24", YELLOW, GREEN, BLUE, "#6B2FA0", CYAN, "#F7F3EA")
LIGHT_INK, DARK_INK = "#FBF3E0", "#1E2328"
GOLD, BRONZE, CLASH, SALMON = "#E0B354", "#8A5A00", "#FF3B30", "#FF9488"
MINT, HEAT = "#7FE3A8", "#FF8A1F"
MEDALS = {"dark": ("#D08B54", "#C3CAD3", GOLD), "light": ("#96501C", "#66707C", "#9A6A00")}
PLAYERS = (GOLD, CYAN)
SQUARE, RIM, FRAME = "#D9C7A3", "#A68B66", "#3A2C20"
BOARD, STORE = "#8D9298", "#F3EAD0"


def channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


@lru_cache(1024)
def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def ink_on(colour: str) -> str:
    red, green, blue = channels(colour)
    return DARK_INK if 0.3 * red + 0.59 * green + 0.11 * blue > 120 else LIGHT_INK


def swatch_of(colour: int | None) -> str:
    """A stone's colour, by its number. Whatever has none is green."""
    return GREEN if colour is None else STONES[colour]
