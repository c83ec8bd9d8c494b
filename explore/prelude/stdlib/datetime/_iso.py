"""fromisoformat. Each parser gives the arguments of a constructor, which checks their ranges.

CPython 3.12 overlooks some stray characters, such as the last two of 20240229xx, and so do we.
"""

from __future__ import annotations

from _pinaka.native.reflection import python_version
from _pinaka.operators import choose
from _pinaka.versions import changed_in

from ._gregorian import civil, day_of_iso_week
from ._timedelta import SECOND, span
from ._zones import timezone

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DIGITS = "0123456789"


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("Invalid isoformat string")


def _check_text(text: object) -> None:
    if not isinstance(text, str):
        raise TypeError("fromisoformat: argument must be str")


def digits_at(text: str, start: int, width: int) -> tuple[bool, int]:
    """Whether so many ASCII digits stand at a position within the text, and their value. It does not fork."""
    valid, value = True, 0
    for at in range(width):
        digit = ord(text[start + at]) - 48
        valid, value = valid & (digit >= 0) & (digit <= 9), 10 * value + digit
    return valid, value


def _number(text: str, start: int, width: int) -> int:
    _require(start + width <= len(text))
    valid, value = digits_at(text, start, width)
    _require(valid)
    return value


def _leading_date(text: str, stop: int) -> tuple[tuple[int, int, int], int]:
    """The date that the text starts with, and where it ends. A week at `stop` stands for its Monday."""
    year, dash = _number(text, 0, 4), "-" if text[4:5] == "-" else ""
    at = 4 + len(dash)
    if text[at : at + 1] != "W":
        month = _number(text, at, 2)
        _require(text.startswith(dash, at + 2))
        at += 2 + len(dash)
        return (year, month, _number(text, at, 2)), at + 2
    week, day, at = _number(text, at + 1, 2), 1, at + 3
    if at < stop:
        _require(text.startswith(dash, at))
        day, at = _number(text, at + len(dash), 1), at + len(dash) + 1
    return civil(day_of_iso_week(year, week, day)), at


def parse_date(text: str) -> tuple[int, int, int]:
    _check_text(text)
    _require(len(text) <= 10)
    fields, size = _leading_date(text, len(text))
    for stray in text[size:]:
        size += choose(stray < "\x80", 1, choose(stray < "\u0800", 2, 3))  # in UTF-8
    _require((size == 7) | (size == 8) | (size == 10))
    return fields


def _clock(text: str, may_stray: bool) -> tuple[int, int, int, int]:
    """Reads hours, and any minutes, seconds and fraction. Before an offset, more may follow."""
    fields, at, has_colons = [0, 0, 0], 0, text[2:3] == ":"
    for index in range(3):
        fields[index] = _number(text, at, 2)
        if python_version() >= 14 and index == 0 and fields[0] == 24:
            changed_in(14, "the hour 24")
        at += 2
        if at + 1 >= len(text):
            _require(text[at:].isascii() if may_stray else text[at:] in ("", "\0"))
            return fields[0], fields[1], fields[2], 0
        if (text[at] == ".") | (text[at] == ","):
            at += 1
            break
        if has_colons:
            _require(text[at] == ":")
            at += 1
    if index < 2:
        changed_in(14, "a fraction of an hour or of a minute")
    width = 1
    while width < 6 and at + width < len(text):
        width += 1
    fraction = _number(text, at, width) * 10 ** (6 - width)
    rest = text[at + width :].lstrip(_DIGITS)
    _require(may_stray or rest[:1] in ("", "\0"))
    _require(rest.isascii() or _is_encodable(rest))
    return fields[0], fields[1], fields[2], fraction


def _is_encodable(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True


def _time(text: str) -> tuple[Any, ...]:
    stop = len(text)
    for mark in "Z+-":
        found = text.find(mark)
        stop = choose((found >= 0) & (found < stop), found, stop)
    if stop == len(text):
        return *_clock(text, False), None
    fields = _clock(text[:stop], True)
    if text[stop] == "Z":
        _require(text[stop + 1 : stop + 2] in ("", "\0"))
        return *fields, timezone.utc
    hours, minutes, seconds, micros = _clock(text[stop + 1 :], False)
    seconds += 3600 * hours + 60 * minutes
    size = choose(seconds == 0, 0, seconds * SECOND + micros)
    return *fields, timezone(span(choose(text[stop] == "-", -size, size)))


def parse_time(text: str) -> tuple[Any, ...]:
    _check_text(text)
    return _time(text.removeprefix("T"))


def _date_length(text: str) -> int:
    """Any character may part the date from the time, so after a week the digits that follow must tell."""
    if len(text) == 7:
        return 7
    if text[4:6] == "-W":
        return 10 if text[8:9] == "-" and not "0" <= text[10:11] <= "9" else 8
    if text[4:5] != "W":
        return 10 if text[4:5] == "-" else 8
    digits = len(text) - 7 - len(text[7:].lstrip(_DIGITS))
    return 8 if (digits == 1) | ((digits > 1) & (digits % 2 == 0)) else 7


def parse_datetime(text: str) -> tuple[Any, ...]:
    _check_text(text)
    stop = _date_length(text)
    fields = _leading_date(text, stop)[0]
    return *fields, *(_time(text[stop + 1 :]) if len(text) > stop else (0, 0, 0, 0, None))
