"""date, as a day number. One that was made from a year, a month and a day keeps them too, which spares the solver."""

from __future__ import annotations

from _pinaka.native.classes import is_awaited, is_of_stand_in, set_own_field, tells_subclass
from _pinaka.native.core import MISSING, allocate, assume, not_modelled, note
from _pinaka.native.numbers import year_of_day
from _pinaka.native.text import is_known_text, verbatim
from _pinaka.operators import as_c_int
from _pinaka.values import class_name, copied, order_by, padded

from ._gregorian import (
    EPOCH_ORDINAL,
    FIRST_DAY,
    LAST_DAY,
    checked_day_number,
    civil,
    day_of_iso_week,
    is_outside,
    iso_week,
    weekday,
)
from ._timedelta import DAY, span, timedelta

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, ClassVar

    Civil = tuple[int, int, int]

DATE_PARTS = (
    ("_days", f"($.toordinal() - {EPOCH_ORDINAL})", range(FIRST_DAY, LAST_DAY + 1), range(10_957, 22_000)),
    ("_civil", "$", None),
)


def new_date(cls: type, days: int, fields: Civil | None) -> Any:
    self = allocate(cls)
    set_own_field(self, "_days", days)
    set_own_field(self, "_civil", fields)
    return self


def _date_of_class(cls: type, days: int) -> Any:
    """A subclass is called, as it may have a constructor of its own."""
    return new_date(date, days, None) if cls is date else cls(*civil(days))


def civil_of(value: date) -> Civil:
    return civil(value._days) if value._civil is None else value._civil


def replaced_civil(value: date, year: Any, month: Any, day: Any) -> Civil:
    old = civil_of(value)
    return (
        old[0] if year is MISSING else as_c_int(year),
        old[1] if month is MISSING else as_c_int(month),
        old[2] if day is MISSING else as_c_int(day),
    )


def check_reached(days: int) -> int:
    if is_outside(days):
        raise OverflowError(verbatim("date value out of range"))
    return days


def refuse_pickled(first: object) -> None:
    if isinstance(first, (bytes, str)) and len(first) in (4, 6, 10):
        not_modelled("making a date or a time from its pickled state")


def date_text(value: date) -> str:
    year, month, day = civil_of(value)
    return f"{padded(year, 4)}-{padded(month, 2)}-{padded(day, 2)}"


def formatted(self: Any, specification: str, /) -> Any:
    if not isinstance(specification, str):
        raise TypeError("__format__() argument 1 must be str")
    return self.strftime(specification) if specification else str(self)


def rule_out_mix(*values: Any) -> None:
    """Precedes the TypeError for two kinds of date. If one was passed for a plain date, the caller is at fault."""
    for value in values:
        if value._has_clock and is_of_stand_in(value._clock) and not is_awaited(TypeError):
            note("a datetime that is passed for a date is ordered with, and subtracted from, only its like")
            assume(False)


def _shows_clock(format: str) -> bool:
    return any(part.lstrip("-_0")[:1] in tuple("HIMSfpPcXTRrklzZ:") for part in format.split("%")[1:])


def _tell_apart(a: date, b: date) -> None:
    tells_subclass(a, a._days)
    tells_subclass(b, b._days)


def _compared(self: date, other: object, is_equality: bool) -> Any:
    if not isinstance(other, date):
        return NotImplemented
    if is_equality or is_awaited(TypeError):
        _tell_apart(self, other)
    return self._days, other._days


# pinaka: in-c immutable as-input cached-by=_days
class date:
    __module__ = "datetime"
    __slots__ = ("_civil", "_days")
    _days: int
    _civil: Civil | None
    _has_clock = False
    min: ClassVar[date]
    max: ClassVar[date]
    resolution: ClassVar[timedelta]

    def __new__(cls, year: int, month: int = MISSING, day: int = MISSING) -> Any:
        if month is MISSING or day is MISSING:
            if month is MISSING:
                refuse_pickled(year)
            raise TypeError("function missing a required argument")
        fields = as_c_int(year), as_c_int(month), as_c_int(day)
        return new_date(cls, checked_day_number(*fields), fields)

    @staticmethod
    def _input_parts() -> Any:
        return "a date is no datetime, unless the code tells them apart", *DATE_PARTS

    @staticmethod
    def _input_subclass() -> type:
        from ._datetime import datetime

        return datetime

    @staticmethod
    def _input_text(name_of: Callable[[type], str], days: str, *_: str) -> str:
        return f"{name_of(date)}{civil(int(days))}"

    def _seen_parts(self) -> dict[str, Any]:
        year, month, day = civil_of(self)
        return {"year": year, "month": month, "day": day}

    @classmethod
    def today(cls) -> Any:
        from ._local import today

        return today(cls)

    @classmethod
    def fromtimestamp(cls, timestamp: float, /) -> Any:
        from ._local import local_day

        return _date_of_class(cls, local_day(timestamp))

    @classmethod
    def fromordinal(cls, ordinal: int, /) -> Any:
        days = as_c_int(ordinal) - EPOCH_ORDINAL
        if is_outside(days):
            raise ValueError("ordinal is out of range")
        return _date_of_class(cls, days)

    @classmethod
    def fromisocalendar(cls, year: int, week: int, day: int) -> Any:
        try:
            fields = as_c_int(year), as_c_int(week), as_c_int(day)
        except OverflowError:
            raise ValueError("ISO calendar component out of range") from None
        return _date_of_class(cls, day_of_iso_week(*fields))

    @classmethod
    def fromisoformat(cls, text: str, /) -> Any:
        from ._iso import parse_date

        return cls(*parse_date(text))

    @property
    def year(self) -> int:
        return year_of_day(self._days) if self._civil is None else self._civil[0]

    @property
    def month(self) -> int:
        return civil_of(self)[1]

    @property
    def day(self) -> int:
        return civil_of(self)[2]

    def toordinal(self) -> int:
        return self._days + EPOCH_ORDINAL

    def weekday(self) -> int:
        return weekday(self._days)

    def isoweekday(self) -> int:
        return weekday(self._days) + 1

    def isocalendar(self) -> Any:
        from ._records import IsoCalendarDate

        return IsoCalendarDate(*iso_week(self._days))

    def timetuple(self) -> Any:
        from ._records import time_tuple

        tells_subclass(self, self._days)
        return time_tuple(self._days, civil_of(self), 0, -1)

    def replace(self, year: int = MISSING, month: int = MISSING, day: int = MISSING) -> Any:
        fields = replaced_civil(self, year, month, day)
        return new_date(type(self), checked_day_number(*fields), fields)

    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = order_by(_compared)
    __copy__ = __deepcopy__ = copied

    def __hash__(self) -> int:
        return hash(("date", self._days))  # as on CPython, it differs from run to run

    def __add__(self, other: object, /) -> Any:
        if self._has_clock or not isinstance(other, timedelta):
            return NotImplemented
        return _date_of_class(type(self), check_reached(self._days + other._micros // DAY))

    __radd__ = __add__

    def __sub__(self, other: object, /) -> Any:
        if self._has_clock:
            return NotImplemented
        if isinstance(other, timedelta):
            return _date_of_class(type(self), check_reached(self._days - other._micros // DAY))
        if isinstance(other, date) and not other._has_clock:
            if is_awaited(TypeError):
                _tell_apart(self, other)
            return span((self._days - other._days) * DAY)
        if isinstance(other, date):
            rule_out_mix(other)
        return NotImplemented

    def __rsub__(self, other: object, /) -> Any:
        return date.__sub__(other, self) if isinstance(other, date) else NotImplemented

    def isoformat(self) -> str:
        tells_subclass(self, self._days)
        return date_text(self)

    def ctime(self) -> str:
        from ._strftime import c_time

        tells_subclass(self, self._days)
        return c_time(self._days, civil_of(self), 0)

    def strftime(self, format: str) -> str:
        from ._strftime import written

        if self._has_clock:
            return written(format, self._days, civil_of(self), self._clock, self._tzinfo, self)  # type: ignore[attr-defined]
        if not isinstance(format, str) or not is_known_text(format) or _shows_clock(format):
            tells_subclass(self, self._days)
        return written(format, self._days, civil_of(self), 0, None, None)

    __format__ = formatted

    def __str__(self) -> str:
        return self.isoformat()

    def __repr__(self) -> str:
        tells_subclass(self, self._days)
        year, month, day = civil_of(self)
        return f"{class_name(self)}({year}, {month}, {day})"


date.min, date.max = new_date(date, FIRST_DAY, (1, 1, 1)), new_date(date, LAST_DAY, (9999, 12, 31))
date.resolution = span(DAY)
