"""Who is in a room, and how each is doing: as a list, and as a strip below a board."""

from collections.abc import Callable

from fourways.core.names import shortened
from fourways.core.words import tr
from fourways.play.friends import wording
from fourways.play.friends.state import RACE, RoomState
from fourways.screens.art.marks import plate
from fourways.screens.kit.host import Host, Shape
from fourways.screens.page import Actions, Block, Button, Group, Style, Text, column, row
from fourways.screens.palette import STONES, ink_on
from fourways.screens.scene import Align, Box, Item, Label, Scene

_CHIP = 114  # pixels, at the least


def seat_list(state: RoomState, button_for: Callable[[int], Button | None]) -> Group:
    def line(at: int) -> Group:
        seat, colour, box = state.seats[at], STONES[at % len(STONES)], Box(0, 0, 36, 36)
        initial = Label("initial", box, seat.name[:1].upper(), 16, ink_on(colour), bold=True)
        badge = Scene(f"seat {at}", "", 36, 36, (plate("disc", box, 18, colour), initial), tall=36)
        name = Text(f"{seat.place}. {seat.name}" if seat.place else seat.name)
        words = column(name, Text(wording.about_seat(state, at), Style.QUIET), snug=True)
        figure, button = wording.figure(state, seat), button_for(at)
        return row(
            column(badge, tall=44, centred=True),
            words,
            Text(figure, Style.FIGURE, Align.RIGHT) if figure else None,
            Actions((button,)) if button else None,
            shares=(0, 1, 0, 0),
        )

    return column(*map(line, wording.ranked(state)), card=True)


def has_room_for_strip(host: Host) -> bool:
    return host.shape is not Shape.LOW and host.height >= 700


def above_strip(host: Host, board: Block, state: RoomState) -> Block:
    """The leaders and the player, each with a bar for how far they have come."""
    if not has_room_for_strip(host):
        return board
    width, palette = min(host.width - 16, 760), host.palette
    playing = [at for at in wording.ranked(state) if state.seats[at].playing]
    shown = playing[: int(width // _CHIP)]
    if state.you is not None and state.you in playing[len(shown) :]:
        shown[-1] = state.you
    items: list[Item] = []
    for n, at in enumerate(shown):
        seat, own = state.seats[at], at == state.you
        chip = Box(n * width / len(shown), 2, width / len(shown), 44).grown(-2)
        done = 1 - min(66, seat.stones_left or 0) / 66
        done = min(1, (seat.placed or 0) / state.options.size**2) if state.kind == RACE else done
        bar, ink = chip.part(8, 26, chip.width - 16, 8), palette.accent if own else palette.text
        name = shortened(tr("You") if own else seat.name, int(chip.width - 60) // 7)
        figure = wording.figure(state, seat)
        items += [
            plate(f"chip {at}", chip, 8, palette.panel),
            Label(f"name {at}", bar.part(0, -23, bar.width - 48, 20), name, 13, ink, Align.LEFT),
            Label(
                f"made {at}", bar.part(bar.width - 48, -23, 48, 20), figure, 13, ink, Align.RIGHT
            ),
            plate(f"way {at}", bar, 3, palette.line),
            plate(f"come {at}", bar._replace(width=max(8, round(bar.width * done))), 3, ink),
        ]
    strip = Scene("standings", wording.standings(state), width, 48, tuple(items), tall=48)
    return column(board, column(strip, tall=48), snug=True)
