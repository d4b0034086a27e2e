"""Who made what."""

from fourways import __version__
from fourways.play.wording import tr
from fourways.window.shared.requester import Choice, Requester, form
from fourways.window.shared.widgets import label


def credits_requester() -> Requester:
    rows = {
        tr("Ishido"): tr("After Ishid-o-Matic, by Robert Brandner (Amiga, 1992)."),
        tr("FourSquare"): tr("After !4Square, by D. Salt (RISC OS)."),
        tr("Music"): tr(
            "J. S. Bach, Prelude No. 3 from The Well-Tempered Clavier, BWV 848. The notes are from "
            "the public-domain Mutopia edition, typeset by Davide Castellone after Breitkopf & "
            "Härtel (1866)."
        ),
        tr("Libraries"): tr(
            "Qt through PySide6, NumPy, Numba, pygame-ce, Rich, platformdirs, SQLite."
        ),
    }
    text = tr(
        "Fourways {version} is an independent remake, under the MIT licence. It holds no code, "
        "picture or sound from the originals.",
        version=__version__,
    )
    body = form(*((name, label(credit)) for name, credit in rows.items()))
    return Requester(tr("Credits"), text, [Choice(tr("Close"))], body=body, width=600)
