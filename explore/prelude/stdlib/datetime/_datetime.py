"""datetime, as a day number and a clock. Its ticks are the microseconds from the start of 1970 to what it shows."""

from __future__ import annotations

from _pinaka.native.core import MISSING, allocate, plain, same_object
from _pinaka.native.numbers import whole_part
from _pinaka.native.text import verbatim
from _pinaka.operators import as_c_int, as_index, choose
from _pinaka.values import class_name, order_by

from ._date import (
    DATE_PARTS,
    check_reached,
    civil_of,
    date,
    date_text,
    new_date,
    refuse_pickled,
    replaced_civil,
    rule_out_mix,
)
from ._gregorian import EPOCH_ORDINAL, FIRST_DAY, LAST_DAY, checked_day_number, civil, is_outside
from ._time import (
    as_ints,
    checked_fold,
    clock_arguments,
    clock_fields,
    clock_parts,
    clock_properties,
    clock_text,
    clock_with,
    seen_clock,
    time,
    with_clock,
    written_clock,
)
from ._timedelta import DAY, SECOND, span, timedelta
from ._zones import as_span, checked_zone, name_in, offset_of, offset_text, saving_of, timezone

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, ClassVar

# The C library's calendar ends where the year no longer fits an int.
_C_SECONDS = range(-67_768_040_609_740_800, 67_768_036_191_676_800)


def ticks_of(moment: datetime) -> int:
    return moment._days * DAY + moment._clock


def _of_class(cls: type, days: int, fields: Any, clock: int, zone: Any, fold: int) -> Any:
    """A subclass is called, as it may have a constructor of its own."""
    if cls is datetime:
        return with_clock(new_date(cls, days, fields), clock, zone, fold)
    arguments = (*(civil(days) if fields is None else fields), *clock_fields(clock), zone)
    return cls(*arguments, fold=1) if fold else cls(*arguments)


def at_ticks(cls: type, ticks: int, zone: Any) -> Any:
    if is_outside(ticks // DAY):
        raise ValueError("year is out of range")
    return _of_class(cls, ticks // DAY, None, ticks % DAY, zone, 0)


def checked_seconds(seconds: int) -> int:
    if (seconds < -(2**63)) | (seconds >= 2**63):
        raise OverflowError("timestamp out of range for platform time_t")
    if (seconds < _C_SECONDS.start) | (seconds >= _C_SECONDS.stop):
        raise OSError("Value too large for defined data type")
    return seconds


def _timestamp_ticks(timestamp: Any) -> int:
    if not isinstance(timestamp, float):
        return checked_seconds(as_index(timestamp)) * SECOND
    seconds = checked_seconds(int(plain(timestamp)))
    return seconds * SECOND + round((plain(timestamp) - whole_part(plain(timestamp))) * 1e6)  # type: ignore[no-any-return]


def from_utc(cls: type, ticks: int, zone: Any, is_present: bool = False) -> Any:
    """What the clocks of a zone, or else the local ones, show at an instant."""
    if zone is not None:
        return zone.fromutc(at_ticks(cls, ticks, zone))
    from ._local import local_ticks

    return at_ticks(cls, local_ticks(ticks, is_present), None)


def _depends_on_fold(moment: datetime, offset: int | None) -> bool:
    zone = moment._tzinfo
    if zone is None or type(zone) is timezone:
        return False
    return offset_of(zone, datetime.replace(moment, fold=1 - moment._fold)) != offset


def _compared(self: datetime, other: object, is_equality: bool) -> Any:
    if not isinstance(other, date):
        return NotImplemented
    if not isinstance(other, datetime):
        if is_equality:
            return 0, 1
        rule_out_mix(self)
        raise TypeError(f"can't compare {class_name(self)} to {class_name(other)}")
    if same_object(self._tzinfo, other._tzinfo):
        return ticks_of(self), ticks_of(other)
    ours, theirs = offset_of(self._tzinfo, self), offset_of(other._tzinfo, other)
    if (ours is None) != (theirs is None):
        if is_equality:
            return 0, 1
        rule_out_mix(self, other)
        raise TypeError(verbatim("can't compare offset-naive and offset-aware datetimes"))
    # A time that is skipped or repeated in its zone equals none of another zone.
    if is_equality and (_depends_on_fold(self, ours) or _depends_on_fold(other, theirs)):
        return 0, 1
    if ours is None or theirs is None:
        return ticks_of(self), ticks_of(other)
    return ticks_of(self) - ours, ticks_of(other) - theirs


def _difference(later: datetime, earlier: datetime) -> timedelta:
    micros = ticks_of(later) - ticks_of(earlier)
    if same_object(later._tzinfo, earlier._tzinfo):
        return span(micros)
    ours, theirs = offset_of(later._tzinfo, later), offset_of(earlier._tzinfo, earlier)
    if (ours is None) != (theirs is None):
        rule_out_mix(later, earlier)
        raise TypeError(verbatim("can't subtract offset-naive and offset-aware datetimes"))
    return span(micros if ours is None or theirs is None else micros - ours + theirs)


# Within the class, date and time are its methods.
_date = date
_time = time


# pinaka: in-c immutable as-input cached-by=_days
class datetime(date):
    __module__ = "datetime"
    __slots__ = ("_clock", "_fold", "_tzinfo")
    _clock: int
    _tzinfo: Any
    _fold: int
    _has_clock = True
    min: ClassVar[datetime]
    max: ClassVar[datetime]

    def __new__(
        cls,
        year: int,
        month: int = MISSING,
        day: int = MISSING,
        hour: int = 0,
        minute: int = 0,
        second: int = 0,
        microsecond: int = 0,
        tzinfo: Any = None,
        *,
        fold: int = 0,
    ) -> Any:
        if month is MISSING or day is MISSING:
            refuse_pickled(year)
            raise TypeError("function missing a required argument")
        fields = as_c_int(year), as_c_int(month), as_c_int(day)
        values = as_ints((hour, minute, second, microsecond, fold))
        days, clock, fold = checked_day_number(*fields), clock_with(0, values), checked_fold(values[4])
        return with_clock(new_date(cls, days, fields), clock, checked_zone(tzinfo), fold)

    @staticmethod
    def _input_parts() -> Any:
        return *DATE_PARTS, *clock_parts()

    @staticmethod
    def _input_text(name_of: Callable[[type], str], days: str, *rest: str) -> str:
        year, month, day = civil(int(days))
        return f"{name_of(datetime)}({year}, {month}, {day}, {written_clock(*rest[1:])})"

    def _seen_parts(self) -> dict[str, Any]:
        return _date._seen_parts(self) | seen_clock(self)

    @classmethod
    def now(cls, tz: Any = None) -> Any:
        from ._local import present

        zone = checked_zone(tz)
        return from_utc(cls, present(), zone, True)

    @classmethod
    def utcnow(cls) -> Any:
        from ._local import present

        return at_ticks(cls, present(), None)

    @classmethod
    def fromtimestamp(cls, timestamp: float, tz: Any = None) -> Any:
        checked_zone(tz)
        return from_utc(cls, _timestamp_ticks(timestamp), tz)

    @classmethod
    def utcfromtimestamp(cls, timestamp: float, /) -> Any:
        return at_ticks(cls, _timestamp_ticks(timestamp), None)

    @classmethod
    def combine(cls, date: _date, time: _time, tzinfo: Any = MISSING) -> Any:
        if not isinstance(date, _date) or not isinstance(time, _time):
            raise TypeError("combine() takes a datetime.date and a datetime.time")
        zone = time._tzinfo if tzinfo is MISSING else checked_zone(tzinfo)
        return _of_class(cls, date._days, date._civil, time._clock, zone, time._fold)

    @classmethod
    def fromisoformat(cls, text: str, /) -> Any:
        from ._iso import parse_datetime

        return cls(*parse_datetime(text))

    @classmethod
    def strptime(cls, text: str, format: str, /) -> Any:
        from ._strptime import parse

        return cls(*parse(text, format))

    hour, minute, second, microsecond, tzinfo, fold = clock_properties()

    def date(self) -> Any:
        return new_date(_date, self._days, self._civil)

    def time(self) -> Any:
        return with_clock(allocate(_time), self._clock, None, self._fold)

    def timetz(self) -> Any:
        return with_clock(allocate(_time), self._clock, self._tzinfo, self._fold)

    def utcoffset(self) -> timedelta | None:
        return as_span(offset_of(self._tzinfo, self))

    def dst(self) -> timedelta | None:
        return as_span(saving_of(self._tzinfo, self))

    def tzname(self) -> str | None:
        return name_in(self._tzinfo, self)

    def replace(
        self,
        year: int = MISSING,
        month: int = MISSING,
        day: int = MISSING,
        hour: int = MISSING,
        minute: int = MISSING,
        second: int = MISSING,
        microsecond: int = MISSING,
        tzinfo: Any = MISSING,
        *,
        fold: int = MISSING,
    ) -> Any:
        keeps_day = year is MISSING and month is MISSING and day is MISSING
        fields: Any = self._civil if keeps_day else replaced_civil(self, year, month, day)
        values = as_ints((hour, minute, second, microsecond, fold))
        fold = self._fold if fold is MISSING else checked_fold(values[4])
        days = self._days if keeps_day else checked_day_number(*fields)
        keeps_clock = hour is MISSING and minute is MISSING and second is MISSING and microsecond is MISSING
        clock = self._clock if keeps_clock else clock_with(self._clock, values)
        zone = self._tzinfo if tzinfo is MISSING else checked_zone(tzinfo)
        return with_clock(new_date(type(self), days, fields), clock, zone, fold)

    def _moved(self, micros: int) -> Any:
        clock = self._clock + micros
        return _of_class(type(self), check_reached(self._days + clock // DAY), None, clock % DAY, self._tzinfo, 0)

    def _utc_ticks(self, offset: int | None) -> int:
        if offset is not None:
            return ticks_of(self) - offset
        from ._local import utc_ticks

        return utc_ticks(ticks_of(self), self._fold)

    def timestamp(self) -> float:
        offset = offset_of(self._tzinfo, self)
        if self._tzinfo is None:
            ticks = self._utc_ticks(None)
            return ticks // SECOND + ticks % SECOND / 1e6
        if offset is None:
            raise TypeError(verbatim("can't subtract offset-naive and offset-aware datetimes"))
        return self._utc_ticks(offset) / SECOND

    def astimezone(self, tz: Any = None) -> Any:
        if checked_zone(tz) is not None and self._tzinfo is tz:
            return self
        ticks = self._utc_ticks(offset_of(self._tzinfo, self))
        days = check_reached(ticks // DAY)
        if tz is None:
            from ._local import local_zone

            tz = local_zone(ticks)
        return tz.fromutc(_of_class(type(self), days, None, ticks % DAY, tz, 0))

    def timetuple(self) -> Any:
        from ._records import time_tuple

        saving = saving_of(self._tzinfo, self)
        return time_tuple(self._days, civil_of(self), self._clock, -1 if saving is None else int(saving != 0))

    def utctimetuple(self) -> Any:
        from ._records import time_tuple

        offset = offset_of(self._tzinfo, self)
        if offset is None:
            return time_tuple(self._days, civil_of(self), self._clock, 0)
        ticks = ticks_of(self) - offset
        return time_tuple(check_reached(ticks // DAY), civil(ticks // DAY), ticks % DAY, 0)

    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = order_by(_compared)

    def __hash__(self) -> int:
        zone = self._tzinfo
        offset = None if zone is None else offset_of(zone, datetime.replace(self, fold=0))
        if offset is None:
            return hash(("datetime", ticks_of(self)))
        return hash(span(ticks_of(self) + EPOCH_ORDINAL * DAY - offset))

    def __add__(self, other: object, /) -> Any:
        return self._moved(other._micros) if isinstance(other, timedelta) else NotImplemented

    __radd__ = __add__

    def __sub__(self, other: object, /) -> Any:
        if isinstance(other, timedelta):
            return self._moved(-other._micros)
        if isinstance(other, datetime):
            return _difference(self, other)
        if isinstance(other, date):
            rule_out_mix(self)
        return NotImplemented

    def __rsub__(self, other: object, /) -> Any:
        return _difference(other, self) if isinstance(other, datetime) else NotImplemented

    def isoformat(self, sep: str = "T", timespec: str = "auto") -> str:
        if not isinstance(sep, str) or len(sep) != 1:
            raise TypeError("isoformat() argument 1 must be a unicode character")
        return date_text(self) + sep + clock_text(self._clock, timespec) + offset_text(offset_of(self._tzinfo, self))

    def ctime(self) -> str:
        from ._strftime import c_time

        return c_time(self._days, civil_of(self), self._clock)

    def __str__(self) -> str:
        return self.isoformat(" ")

    def __repr__(self) -> str:
        year, month, day = civil_of(self)
        rest = choose(self._fold == 1, ", fold=1", "") + ("" if self._tzinfo is None else f", tzinfo={self._tzinfo!r}")
        return f"{class_name(self)}({year}, {month}, {day}, {clock_arguments(self._clock)}{rest})"


datetime.min = _of_class(datetime, FIRST_DAY, (1, 1, 1), 0, None, 0)
datetime.max = _of_class(datetime, LAST_DAY, (9999, 12, 31), DAY - 1, None, 0)
datetime.resolution = span(1)
