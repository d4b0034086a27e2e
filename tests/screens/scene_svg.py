"""Any scene as one SVG file, with no front end."""

from base64 import b64encode

from fourways.screens.art.svg import SANS, SERIF, picture, tag, text
from fourways.screens.scene import Align, Item, Piece, Scene, breadth


def scene_svg(scene: Scene) -> str:
    """The scene at rest."""
    items = (item for item in scene.items if not item.motion.passes)
    return picture(*map(_drawn, items), width=scene.width, height=scene.height)


def _drawn(item: Item) -> str:
    box = item.box
    if isinstance(item, Piece):
        source = f"data:image/svg+xml;base64,{b64encode(item.picture.encode()).decode()}"
        return tag("image", href=source, opacity=item.opacity, **box._asdict())
    x, anchor = {Align.LEFT: (box.x, "start"), Align.RIGHT: (box.right, "end")}.get(
        item.align, (box.centre[0], "middle")
    )
    size = min(item.size, box.width / (0.62 * breadth(item.text) or 1))
    family, weight = SERIF if item.serif else SANS, "bold" if item.bold else "normal"
    font = {"font_family": family, "font_weight": weight, "text_anchor": anchor}
    return text(item.text, x, box.centre[1], size, item.colour, **font)
