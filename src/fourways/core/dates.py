"""Days: the clock, a date as a deal number, and dates in the player's language."""

import datetime
import re
from contextlib import suppress
from datetime import date

from fourways.core.errors import FourwaysError
from fourways.core.text import quoted
from fourways.core.words import Phrase, language

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_FIRST_YEAR = 2000  # a lower deal number is not taken for a date
_FIRST_ZONE = datetime.timezone(datetime.timedelta(hours=14))


def now() -> datetime.datetime:
    """Local time. Everything that asks the date asks here."""
    return datetime.datetime.now().astimezone()


def today() -> date:
    return now().date()


def latest_day() -> date:
    """The last that has begun anywhere. Its games can be played, for friends in other lands."""
    return max(today(), now().astimezone(_FIRST_ZONE).date())


def deal_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(deal: int) -> date | None:
    with suppress(ValueError):
        if deal // 10_000 >= _FIRST_YEAR:
            return date(deal // 10_000, deal // 100 % 100, deal % 100)
    return None


def past_day(text: str) -> date:
    """A day that has begun, written as in 2026-12-26. No text is today."""
    if not text:
        return today()
    parts = re.fullmatch("([0-9]{4})-?([0-9]{2})-?([0-9]{2})", text)
    if not (day := day_of(int("".join(parts.groups()))) if parts else None):
        raise FourwaysError(
            Phrase("{item} is not a date from 2000 on, written like 2026-12-26", item=quoted(text))
        )
    if day > latest_day():
        raise FourwaysError(Phrase("{day} is in the future: its games come on that day", day=day))
    return day


def written(day: date, parts: str) -> str:
    """`parts` is a skeleton of Unicode's CLDR, such as "yMMMd"."""
    if language() == "en" and parts in ("EEEEE", "MMMMEEEEd"):  # Home, without loading Babel
        weekday, month = _WEEKDAYS[day.weekday()], _MONTHS[day.month - 1]
        return weekday[0] if parts == "EEEEE" else f"{weekday} {day.day} {month}"
    from babel import dates

    locale = "en_GB" if language() == "en" else language()
    if parts == "EEEEE":  # a weekday's letter
        return dates.format_date(day, "ccccc", locale)
    return dates.format_skeleton(parts, day, locale=locale)
