"""strftime, with the directives of the GNU C library in the C locale."""

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _pinaka.native.paths import usually
from _pinaka.native.text import concretized, join_text, unknown_text
from _pinaka.operators import choose
from _pinaka.values import RARE, padded

from ._gregorian import iso_week, new_year, weekday
from ._time import clock_fields
from ._zones import name_in, offset_of, offset_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

WEEKDAYS = "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
SHORTHANDS = {
    "c": "%a %b %e %H:%M:%S %Y",
    "x": "%m/%d/%y",
    "X": "%H:%M:%S",
    "D": "%m/%d/%y",
    "F": "%Y-%m-%d",
    "T": "%H:%M:%S",
    "R": "%H:%M",
    "r": "%I:%M:%S %p",
    "h": "%b",
}
_LITERALS = {"%": "%", "n": "\n", "t": "\t"}


class _Moment:
    def __init__(self, days: int, fields: tuple[int, int, int], clock: int, zone: Any, owner: object) -> None:
        self.days, self.zone, self.owner = days, zone, owner
        self.year, self.month, self.day = fields
        self.hour, self.minute, self.second, self.microsecond = clock_fields(clock)

    def week(self, first_weekday: int) -> int:
        return (self.days - new_year(self.year) + 7 - weekday(self.days - first_weekday)) // 7


# The value of each numeric directive, its width, and the flag that it has by default.
_NUMBERS: dict[str, tuple[Callable[[_Moment], int], int, str]] = {
    "d": (lambda t: t.day, 2, "0"),
    "e": (lambda t: t.day, 2, "_"),
    "m": (lambda t: t.month, 2, "0"),
    "y": (lambda t: t.year % 100, 2, "0"),
    "j": (lambda t: t.days - new_year(t.year) + 1, 3, "0"),
    "H": (lambda t: t.hour, 2, "0"),
    "k": (lambda t: t.hour, 2, "_"),
    "I": (lambda t: (t.hour + 11) % 12 + 1, 2, "0"),
    "l": (lambda t: (t.hour + 11) % 12 + 1, 2, "_"),
    "M": (lambda t: t.minute, 2, "0"),
    "S": (lambda t: t.second, 2, "0"),
    "u": (lambda t: weekday(t.days) + 1, 1, "0"),
    "w": (lambda t: weekday(t.days + 1), 1, "0"),
    "U": (lambda t: t.week(6), 2, "0"),
    "W": (lambda t: t.week(0), 2, "0"),
    "V": (lambda t: iso_week(t.days)[1], 2, "0"),
    "g": (lambda t: iso_week(t.days)[0] % 100, 2, "0"),
}


def _abbreviated(names: tuple[str, ...], index: int) -> str:
    letters = "".join([name[:3] for name in names])
    return letters[3 * index] + letters[3 * index + 1] + letters[3 * index + 2]


def _year_text(year: int) -> str:
    if usually(year >= 1000, RARE):
        return padded(year, 4)
    return unknown_text("a year before 1000 in strftime, which only some releases pad,")


_TEXTS: dict[str, Callable[[_Moment], str]] = {
    "a": lambda t: _abbreviated(WEEKDAYS, weekday(t.days)),
    "A": lambda t: WEEKDAYS[weekday(t.days)],
    "b": lambda t: _abbreviated(MONTHS, t.month - 1),
    "B": lambda t: MONTHS[t.month - 1],
    "p": lambda t: choose(t.hour < 12, "AM", "PM"),
    "P": lambda t: choose(t.hour < 12, "am", "pm"),
    "Y": lambda t: _year_text(t.year),
    "G": lambda t: _year_text(iso_week(t.days)[0]),
    "f": lambda t: padded(t.microsecond, 6),
    "z": lambda t: offset_text(offset_of(t.zone, t.owner), ""),
    ":z": lambda t: offset_text(offset_of(t.zone, t.owner)),
    "Z": lambda t: name_in(t.zone, t.owner) or "",
}


def _number_text(value: int, width: int, flag: str) -> str:
    text = padded(value, width)
    if flag != "0":
        for zeros in range(1, width):
            blanks = " " * zeros if flag == "_" else ""
            text = choose(value < 10 ** (width - zeros), blanks + padded(value, width - zeros), text)
    return text


def _directive(code: str, moment: _Moment) -> str:
    if code in _TEXTS:
        return _TEXTS[code](moment)
    if code in SHORTHANDS:
        return _expanded(SHORTHANDS[code], moment)
    if code in _LITERALS:
        return _LITERALS[code]
    if code[-1:] not in _NUMBERS or code[0] == ":":
        not_modelled(f"%{code} in strftime")
    value, width, flag = _NUMBERS[code[-1]]
    return _number_text(value(moment), width, code[:-1] or flag)


def _expanded(format: str, moment: _Moment) -> str:
    parts = []
    while "%" in format:
        literal, _, format = format.partition("%")
        size = 2 if format.startswith(("-", "_", "0", ":")) else 1
        parts += [literal, _directive(format[:size], moment)]
        format = format[size:]
    return join_text(*parts, format)


def written(format: str, days: int, fields: tuple[int, int, int], clock: int, zone: Any, owner: object) -> str:
    """The owner is what the zone is asked about."""
    if not isinstance(format, str):
        raise TypeError(f"strftime() argument 1 must be str, not {type(format).__name__}")
    format = concretized(format, "a symbolic format of strftime")
    if "\0" in format or any(["\ud800" <= character <= "\udfff" for character in format]):
        not_modelled("NUL or a surrogate in strftime")
    return _expanded(format, _Moment(days, fields, clock, zone, owner))


def c_time(days: int, fields: tuple[int, int, int], clock: int) -> str:
    return _expanded("%a %b %e %T ", _Moment(days, fields, clock, None, None)) + padded(fields[0], 4)
