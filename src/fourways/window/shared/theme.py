"""Colours, fonts, and the style of Qt's own widgets."""

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

WINDOW = QColor("#1B1F24")
GLOW = QColor("#242A32")
BAR = QColor("#14161A")
PANEL = QColor("#262C33")
RAISED = QColor("#343B45")
LINE = QColor("#454E59")
TEXT = QColor("#F1EADB")
QUIET = QColor("#A6AFB9")
DISABLED = QColor("#737C87")
ACCENT = QColor("#E0B354")
FOCUS = QColor("#A88843")  # around a board that has the keyboard
ALARM = QColor("#FF9488")
CLASH = QColor("#FF3B30")
LIGHT_INK = QColor("#FBF3E0")
DARK_INK = QColor("#1E2328")

# These stay apart under protanopia, deuteranopia and tritanopia.
STONES = tuple(map(QColor, ("#B02B34", "#33B57D", "#3D5DCC", "#4B1874", "#FFD62B", "#7DEDE8")))
RED, GREEN, BLUE, PURPLE, YELLOW, CYAN = STONES
PLAYERS = (ACCENT, CYAN)

SQUARE = QColor("#D9C7A3")
RIM = QColor("#A68B66")
FRAME = QColor("#3A2C20")

BOARD = QColor("#8D9298")
STORE = QColor("#F3EAD0")
DIGITS = (
    QColor("#2E3238"),
    QColor("#8A5A34"),
    RED,
    QColor("#F08A24"),
    YELLOW,
    GREEN,
    BLUE,
    QColor("#6B2FA0"),
    CYAN,
    QColor("#F7F3EA"),
)


class Look:
    """What the player has chosen. Cached pictures are keyed on it."""

    colour_marks = False


_SERIFS = ["Georgia", "DejaVu Serif", "Noto Serif", "Times New Roman"]
_STYLE = """
QMenuBar {{ background: {bar}; color: {quiet}; padding: 1px 2px; font-size: 13px; }}
QMenuBar::item {{ padding: 4px 10px; background: transparent; }}
QMenuBar::item:selected {{ background: {raised}; color: {text}; border-radius: 4px; }}
QMenu {{ background: {panel}; color: {text}; border: 1px solid {line}; padding: 5px;
         font-size: 13px; }}
QMenu::item {{ padding: 5px 22px 5px 14px; border-radius: 4px; }}
QMenu::item:selected {{ background: {line}; }}
QMenu::item:disabled {{ color: {disabled}; }}
QMenu::separator {{ height: 1px; background: {line}; margin: 5px 8px; }}
QLineEdit {{ background: {window}; color: {text}; border: 1px solid {line}; border-radius: 8px;
             padding: 7px 10px; font-size: 15px; placeholder-text-color: {quiet};
             selection-background-color: {accent}; selection-color: {window}; }}
QLineEdit:focus {{ border: 2px solid {accent}; padding: 6px 9px; }}
Scores {{ background: {panel}; border: 1px solid {panel}; border-radius: 12px; padding: 6px 10px;
          outline: 0; }}
Scores:focus {{ border-color: {accent}; }}
Scores::item {{ padding: 0 4px; }}
Scores::item:selected {{ background: {raised}; color: {accent}; }}
Scores QHeaderView, Scores QHeaderView::section {{ background: {panel}; color: {quiet}; }}
Scores QHeaderView::section {{ padding: 6px 0; font-size: 12px;
                               border: 0; border-bottom: 1px solid {line}; }}
QToolTip {{ background: {bar}; color: {text}; border: 1px solid {line}; padding: 4px; }}
"""


def font(size: float, *, bold: bool = False, serif: bool = False, spacing: float = 0) -> QFont:
    result = QFont(_SERIFS) if serif else QFont(QApplication.font().family())
    if serif:
        result.setStyleHint(QFont.StyleHint.Serif)
    result.setPixelSize(max(1, round(size)))
    result.setBold(bold)
    if spacing:
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return result


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(max(0.0, min(1.0, opacity)))
    return result


def mixed(colour: QColor, other: QColor | str, share: float) -> QColor:
    other = QColor(other)
    pairs = (
        (colour.red(), other.red()),
        (colour.green(), other.green()),
        (colour.blue(), other.blue()),
    )
    red, green, blue = (round(one + (two - one) * share) for one, two in pairs)
    return QColor(red, green, blue)


def ink_on(colour: QColor) -> QColor:
    brightness = 0.3 * colour.redF() + 0.59 * colour.greenF() + 0.11 * colour.blueF()
    return DARK_INK if brightness > 0.47 else LIGHT_INK


def apply(application: QApplication) -> None:
    application.setStyle("Fusion")
    role = QPalette.ColorRole
    palette = QPalette(PANEL, WINDOW)
    for name in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(name, TEXT)
    palette.setColor(role.Base, PANEL)
    palette.setColor(role.Highlight, ACCENT)
    palette.setColor(role.HighlightedText, WINDOW)
    application.setPalette(palette)
    colours = {"bar": BAR, "quiet": QUIET, "raised": RAISED, "text": TEXT, "panel": PANEL}
    colours |= {"line": LINE, "window": WINDOW, "accent": ACCENT, "disabled": DISABLED}
    application.setStyleSheet(_STYLE.format(**{key: c.name() for key, c in colours.items()}))
