"""The part of `time` that deals in dates. The local time zone is a part of the world."""

# pinaka-file: in-c

from __future__ import annotations

import time

from _pinaka.native.core import not_modelled
from _pinaka.native.outside import is_concrete_run, outside_call, outside_result
from _pinaka.native.paths import some_int, usually
from _pinaka.native.text import concretized, unknown_text
from _pinaka.operators import as_index, choose

from _world import between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FIELDS = ("tm_year", "tm_mon", "tm_mday", "tm_hour", "tm_min", "tm_sec", "tm_wday", "tm_yday", "tm_isdst")
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_SHORTHANDS = {"F": "%Y-%m-%d", "T": "%H:%M:%S", "X": "%H:%M:%S", "R": "%H:%M", "D": "%m/%d/%y", "x": "%m/%d/%y"}
_SHORTHANDS["c"] = "%a %b %e %H:%M:%S %Y"
_RANGES = ((1, 2**30), (1, 12), (1, 31), (0, 23), (0, 59), (0, 61), (0, 6), (1, 366), (-1, 1))
_FROM_MARCH_0 = 719468  # days from 1 March of the year 0 to 1970
_SUMMER = "daylight saving time"

_offset: int | None = None


def _field(at: int) -> Any:
    return property(lambda self: self[at])


class struct_time(tuple):  # type: ignore[type-arg]
    __module__ = "time"
    _zone: str | None
    _offset: int | None
    _is_local = False  # localtime has made it
    _is_valid = False  # it is known to be a date, which spares the solver the proof
    tm_year, tm_mon, tm_mday, tm_hour, tm_min = _field(0), _field(1), _field(2), _field(3), _field(4)
    tm_sec, tm_wday, tm_yday, tm_isdst = _field(5), _field(6), _field(7), _field(8)

    def __new__(cls, sequence: Any) -> struct_time:
        items = tuple(sequence)
        if not 9 <= len(items) <= 11:
            raise TypeError("time.struct_time() takes a sequence of 9 to 11 items")
        self = tuple.__new__(cls, items[:9])
        self._zone, self._offset = (*items, None, None)[9:11]
        return self

    @property
    def tm_zone(self) -> str | None:
        return self._zone

    @property
    def tm_gmtoff(self) -> int | None:
        return self._offset

    def __repr__(self) -> str:
        return "time.struct_time(" + ", ".join([f"{_FIELDS[at]}={self[at]!r}" for at in range(9)]) + ")"


def local_offset() -> int:
    """Seconds east of UTC. It serves for every reading of the clock, which may jump anyway."""
    global _offset
    if _offset is None:
        outside_call("time.timezone")
        _offset = -outside_result(900 * between(-56, 48))
    return _offset


def offset_some_time() -> int:
    """The offset at a moment that the program has chosen. A failure that needs two offsets is not reported."""
    if _offset is None or is_concrete_run() or usually(some_int(_SUMMER) == 0, 1):
        return local_offset()
    return _offset + 900 * (some_int(_SUMMER) % 17 - 8)


def _day_number(year: int, month: int, day: int) -> int:
    """Days since 1970. Years are counted from March, so that a leap day comes last."""
    year, month = year + (month - 3) // 12, (month - 3) % 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 1 - _FROM_MARCH_0


def _whole(seconds: float | None) -> int:
    if seconds is None:
        return time.time_ns() // 10**9
    if isinstance(seconds, float):
        seconds = seconds.__floor__()
    seconds = as_index(seconds)
    if not -(2**63) <= seconds < 2**63:
        raise OverflowError("timestamp out of range for platform time_t")
    if not -(2**55) <= seconds < 2**55:
        not_modelled("a time that is a billion years away")
    return seconds


def _broken_down(seconds: int, zone: str, offset: int, summer: int = 0) -> struct_time:
    days, rest = divmod(seconds + offset, 86400)
    century, day = divmod(4 * (days + _FROM_MARCH_0) + 3, 146097)
    year, day = divmod(day // 4 * 4 + 3, 1461)
    month, day = divmod(day // 4 * 5 + 2, 153)
    year, month = 100 * century + year + (month + 2) // 12, (month + 2) % 12 + 1
    clock = (rest // 3600, rest // 60 % 60, rest % 60)
    in_year = days - _day_number(year, 1, 0)
    moment = struct_time((year, month, day // 5 + 1, *clock, (days + 3) % 7, in_year, summer, zone, offset))
    moment._is_valid = seconds > -(2**35)
    return moment


def gmtime(seconds: float | None = None, /) -> struct_time:
    return _broken_down(_whole(seconds), unknown_text("the name of UTC"), 0)


def localtime(seconds: float | None = None, /) -> struct_time:
    whole = _whole(seconds)
    offset = local_offset() if seconds is None else offset_some_time()
    summer = 0 if is_concrete_run() else some_int(_SUMMER) % 2
    moment = _broken_down(whole, unknown_text("the name of the time zone"), offset, summer)
    moment._is_local = True
    return moment


def _fields(moment: object) -> list[int]:
    if not isinstance(moment, tuple) or len(moment) != 9:
        raise TypeError("Tuple or struct_time argument required")
    return [as_index(item) for item in moment]


def mktime(moment: object, /) -> float:
    year, month, day, hour, minute, second, _, _, summer = _fields(moment)
    offset = moment._offset if isinstance(moment, struct_time) and moment._is_local else None
    largest = max(abs(year), abs(month), abs(day), abs(hour), abs(minute), abs(second))
    if (offset is None) & (summer > 0) | (largest > 10**6):
        not_modelled("mktime of this time")
    if offset is None:
        offset = offset_some_time()
    return float(_day_number(year, month, day) * 86400 + hour * 3600 + minute * 60 + second - offset)


def _directive(letter: str, fields: list[int]) -> str:
    year, month, day, hour, minute, second, weekday, in_year, _ = fields
    two_digits = {"y": year % 100, "m": month, "d": day, "H": hour, "I": (hour + 11) % 12 + 1, "M": minute, "S": second}
    if letter in two_digits:
        return f"{two_digits[letter]:02d}"
    if letter in "aA":
        return _DAYS[weekday] if letter == "A" else "MonTueWedThuFriSatSun"[3 * weekday : 3 * weekday + 3]
    if letter in "bB":
        return (
            _MONTHS[month - 1] if letter == "B" else "JanFebMarAprMayJunJulAugSepOctNovDec"[3 * month - 3 : 3 * month]
        )
    if letter == "p":
        return str(choose(hour < 12, "A", "P")) + "M"
    others = {"Y": f"{year}", "e": f"{day:2d}", "j": f"{in_year:03d}", "w": f"{(weekday + 1) % 7}", "%": "%"}
    return others[letter] if letter in others else unknown_text(f"the directive %{letter}")


def _formatted(template: str, fields: list[int]) -> str:
    text, percent, rest = template.partition("%")
    while percent:
        letter = rest[:1] or "%"
        text += _formatted(_SHORTHANDS[letter], fields) if letter in _SHORTHANDS else _directive(letter, fields)
        literal, percent, rest = rest[1:].partition("%")
        text += literal
    return text


def strftime(template: str, /, *moment: object) -> str:
    if not isinstance(template, str) or len(moment) > 1:
        raise TypeError("strftime() takes a str, and perhaps a time")
    template = concretized(template, "a symbolic format")
    given = moment[0] if moment else localtime()
    fields = _fields(given)
    is_usual = "\0" not in template
    for at, (lo, hi) in enumerate(() if isinstance(given, struct_time) and given._is_valid else _RANGES):
        is_usual &= (lo <= fields[at]) & (fields[at] <= hi)
    if not is_usual:
        not_modelled("strftime of these arguments")
    return _formatted(template, fields)


def asctime(*moment: object) -> str:
    return strftime("%c", *moment)


def ctime(seconds: float | None = None, /) -> str:
    return asctime(localtime(seconds))
