"""time, and the time of day that datetime has too: a clock, which counts the microseconds since midnight."""

from __future__ import annotations

from _pinaka.native.classes import set_own_field
from _pinaka.native.core import MISSING, allocate, same_object
from _pinaka.native.text import verbatim
from _pinaka.operators import as_c_int, choose
from _pinaka.values import class_name, copied, order_by, padded

from ._date import formatted, refuse_pickled
from ._gregorian import day_number
from ._timedelta import DAY, HOUR, MINUTE, SECOND, span, timedelta
from ._zones import as_span, checked_zone, name_in, offset_of, offset_text, saving_of, tzinfo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, ClassVar

# The name of each field of a clock, its unit, and how many values it has.
_FIELDS = ("hour", HOUR, 24), ("minute", MINUTE, 60), ("second", SECOND, 60), ("microsecond", 1, SECOND)
_TEXT_LENGTHS = {"hours": 2, "minutes": 5, "seconds": 8, "milliseconds": 12, "microseconds": 15}


def clock_parts() -> tuple[Any, ...]:
    return (
        ("_clock", "$.hour", range(0, DAY, HOUR)),
        ("_clock", "$.minute", range(0, HOUR, MINUTE)),
        ("_clock", "$.second", range(0, MINUTE, SECOND)),
        ("_clock", "$.microsecond", range(SECOND), range(1)),
        ("_tzinfo", "$.tzinfo", None | tzinfo),
        ("_fold", "$.fold", range(2), range(1)),
    )


def clock_fields(clock: int) -> tuple[int, int, int, int]:
    return clock // HOUR, clock // MINUTE % 60, clock // SECOND % 60, clock % SECOND


def as_ints(values: tuple[Any, ...]) -> list[Any]:
    return [value if value is MISSING else as_c_int(value) for value in values]


def clock_with(clock: int, values: list[Any]) -> int:
    """A clock with the hour, minute, second and microsecond replaced, each unless it is MISSING."""
    result = 0
    for index in range(4):
        name, unit, count = _FIELDS[index]
        value = values[index]
        if value is MISSING:
            result += clock % (unit * count) - clock % unit
        elif (value < 0) | (value >= count):
            raise ValueError(verbatim(f"{name} must be in 0..{count - 1}"))
        else:
            result += value * unit
    return result


def checked_fold(fold: int) -> int:
    if (fold < 0) | (fold > 1):
        raise ValueError(verbatim("fold must be either 0 or 1"))
    return fold


def with_clock(self: Any, clock: int, zone: Any, fold: int) -> Any:
    """Completes a new time or datetime."""
    set_own_field(self, "_clock", clock)
    set_own_field(self, "_tzinfo", zone)
    set_own_field(self, "_fold", fold)
    return self


def clock_text(clock: int, timespec: str) -> str:
    if not isinstance(timespec, str):
        raise TypeError("isoformat() argument must be str")
    hour, minute, second, microsecond = clock_fields(clock)
    text, fraction = f"{padded(hour, 2)}:{padded(minute, 2)}:{padded(second, 2)}", "." + padded(microsecond, 6)
    if timespec == "auto":
        return text + choose(microsecond != 0, fraction, "")  # type: ignore[no-any-return]
    if timespec not in _TEXT_LENGTHS:
        raise ValueError("Unknown timespec value")
    return (text + fraction)[: _TEXT_LENGTHS[timespec]]


def clock_arguments(clock: int) -> str:
    hour, minute, second, microsecond = clock_fields(clock)
    if microsecond:
        return f"{hour}, {minute}, {second}, {microsecond}"
    return f"{hour}, {minute}, {second}" if second else f"{hour}, {minute}"


def written_clock(clock: str, zone: str, fold: str) -> str:
    """The arguments that make an input's time of day."""
    return clock_arguments(int(clock)) + ("" if zone == "None" else ", tzinfo=" + zone) + ", fold=1" * int(fold)


def seen_clock(self: Any) -> dict[str, Any]:
    fields = clock_fields(self._clock)
    return {_FIELDS[at][0]: fields[at] for at in range(4)} | {"tzinfo": self._tzinfo, "fold": self._fold}


def clock_properties() -> tuple[Any, ...]:
    """hour, minute, second, microsecond, tzinfo and fold."""
    return (
        property(lambda self: self._clock // HOUR),
        property(lambda self: self._clock // MINUTE % 60),
        property(lambda self: self._clock // SECOND % 60),
        property(lambda self: self._clock % SECOND),
        property(lambda self: self._tzinfo),
        property(lambda self: self._fold),
    )


def _compared(self: time, other: object, is_equality: bool) -> Any:
    if not isinstance(other, time):
        return NotImplemented
    if same_object(self._tzinfo, other._tzinfo):
        return self._clock, other._clock
    ours, theirs = offset_of(self._tzinfo, None), offset_of(other._tzinfo, None)
    if ours is None and theirs is None:
        return self._clock, other._clock
    if ours is not None and theirs is not None:
        # CPython leaves out the microseconds of the offsets.
        return self._clock - ours // SECOND * SECOND, other._clock - theirs // SECOND * SECOND
    if is_equality:
        return 0, 1
    raise TypeError(verbatim("can't compare offset-naive and offset-aware times"))


# pinaka: in-c immutable as-input cached-by=_clock
class time:
    __module__ = "datetime"
    __slots__ = ("_clock", "_fold", "_tzinfo")
    _clock: int
    _tzinfo: Any
    _fold: int
    min: ClassVar[time]
    max: ClassVar[time]
    resolution: ClassVar[timedelta]

    def __new__(
        cls, hour: int = 0, minute: int = 0, second: int = 0, microsecond: int = 0, tzinfo: Any = None, *, fold: int = 0
    ) -> Any:
        refuse_pickled(hour)
        values = as_ints((hour, minute, second, microsecond, fold))
        clock, fold = clock_with(0, values), checked_fold(values[4])
        return with_clock(allocate(cls), clock, checked_zone(tzinfo), fold)

    _input_parts = staticmethod(clock_parts)

    @staticmethod
    def _input_text(name_of: Callable[[type], str], clock: str, zone: str, fold: str) -> str:
        return f"{name_of(time)}({written_clock(clock, zone, fold)})"

    _seen_parts = seen_clock

    @classmethod
    def fromisoformat(cls, text: str, /) -> Any:
        from ._iso import parse_time

        return cls(*parse_time(text))

    hour, minute, second, microsecond, tzinfo, fold = clock_properties()

    def utcoffset(self) -> timedelta | None:
        return as_span(offset_of(self._tzinfo, None))

    def dst(self) -> timedelta | None:
        return as_span(saving_of(self._tzinfo, None))

    def tzname(self) -> str | None:
        return name_in(self._tzinfo, None)

    def replace(
        self,
        hour: int = MISSING,
        minute: int = MISSING,
        second: int = MISSING,
        microsecond: int = MISSING,
        tzinfo: Any = MISSING,
        *,
        fold: int = MISSING,
    ) -> Any:
        values = as_ints((hour, minute, second, microsecond, fold))
        fold = self._fold if fold is MISSING else checked_fold(values[4])
        clock = clock_with(self._clock, values)
        zone = self._tzinfo if tzinfo is MISSING else checked_zone(tzinfo)
        return with_clock(allocate(type(self)), clock, zone, fold)

    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = order_by(_compared)
    __copy__ = __deepcopy__ = copied

    def __hash__(self) -> int:
        offset = offset_of(self._tzinfo, None)
        return hash(("time", self._clock) if offset is None else span(self._clock - offset))

    def isoformat(self, timespec: str = "auto") -> str:
        return clock_text(self._clock, timespec) + offset_text(offset_of(self._tzinfo, None))

    def strftime(self, format: str) -> str:
        from ._strftime import written

        return written(format, day_number(1900, 1, 1), (1900, 1, 1), self._clock, self._tzinfo, None)

    __format__ = formatted

    def __str__(self) -> str:
        return self.isoformat()

    def __repr__(self) -> str:
        zone = "" if self._tzinfo is None else f", tzinfo={self._tzinfo!r}"
        return f"{class_name(self)}({clock_arguments(self._clock)}{zone}{choose(self._fold == 1, ', fold=1', '')})"


time.min, time.max = with_clock(allocate(time), 0, None, 0), with_clock(allocate(time), DAY - 1, None, 0)
time.resolution = span(1)
