"""Writing SVG."""

from collections.abc import Iterable

from fourways.screens.art import digits

SANS = "Verdana, 'DejaVu Sans', Arial, sans-serif"
SERIF = "Georgia, 'DejaVu Serif', serif"


def tag(name: str, inside: str = "", /, **attributes: object) -> str:
    """An underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{round(value, 2) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{inside}</{name}>"


def picture(*parts: str, width: float = 100, height: float = 100) -> str:
    return tag(
        "svg",
        "".join(parts),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        preserveAspectRatio="none",
    )


def rect(box: Iterable[float], radius: float, fill: str = "none", **more: object) -> str:
    x, y, width, height = box
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, **more)


def disc(x: float, y: float, radius: float, fill: str, **more: object) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **more)


def stroke(path: str, colour: str, width: float, **more: object) -> str:
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width, **ends, **more)


def text(words: str, x: float, y: float, size: float, fill: str, **more: object) -> str:
    """Centred on the point. QtSvg knows no baseline but the usual one."""
    if words.isascii() and words.isdecimal() and not more:
        return _figures(words, x, y, size, fill)
    plain = words.replace("&", "&amp;").replace("<", "&lt;")
    style = {"font_family": SANS, "font_weight": "bold", "text_anchor": "middle"} | more
    return tag("text", plain, x=x, y=y + size * 0.36, font_size=size, fill=fill, **style)


def _figures(words: str, x: float, y: float, size: float, fill: str) -> str:
    """In the game's own typeface, and as tall as a letter of that size."""
    scale = 0.73 * size / digits.HEIGHT
    outlines = (
        tag("path", d=digits.OUTLINES[int(digit)], transform=f"translate({digits.WIDTH * at})")
        for at, digit in enumerate(words)
    )
    left, base = x - scale * digits.WIDTH * len(words) / 2, y + scale * digits.HEIGHT / 2
    place = f"translate({left:.2f} {base:.2f}) scale({scale:.4f} {-scale:.4f})"
    return tag("g", "".join(outlines), fill=fill, transform=place)


def gradient(name: str, *colours: str, across: float = 1) -> str:
    """From the top left, to be used as `url(#name)`."""
    last = len(colours) - 1
    stops = "".join(tag("stop", offset=at / last, stop_color=c) for at, c in enumerate(colours))
    return tag("defs", tag("linearGradient", stops, id=name, x1=0, y1=0, x2=across, y2=1))
