"""The pieces' colours, for the window and the terminal."""

# They stay apart under protanopia, deuteranopia and tritanopia.
STONES = ("#B02B34", "#33B57D", "#3D5DCC", "#4B1874", "#FFD62B", "#7DEDE8")
_RED, _GREEN, _BLUE, _, _YELLOW, _CYAN = STONES
DIGITS = (
    "#2E3238",
    "#8A5A34",
    _RED,
    "#F08A24",
    _YELLOW,
    _GREEN,
    _BLUE,
    "#6B2FA0",
    _CYAN,
    "#F7F3EA",
)
LIGHT_INK, DARK_INK = "#FBF3E0", "#1E2328"


def ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return DARK_INK if 0.3 * red + 0.59 * green + 0.11 * blue > 120 else LIGHT_INK
