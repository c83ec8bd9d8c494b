"""The tuples with named items that a date gives."""

from __future__ import annotations

from ._gregorian import new_year, weekday
from ._time import clock_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


# pinaka: in-c final
class IsoCalendarDate(tuple):  # type: ignore[type-arg]
    __module__ = "datetime"
    __slots__ = ()

    def __new__(cls, year: int, week: int, weekday: int) -> Any:
        return tuple.__new__(cls, (year, week, weekday))

    year = property(lambda self: self[0])
    week = property(lambda self: self[1])
    weekday = property(lambda self: self[2])

    def __repr__(self) -> str:
        return f"datetime.IsoCalendarDate(year={self[0]}, week={self[1]}, weekday={self[2]})"


def time_tuple(days: int, fields: tuple[int, int, int], clock: int, is_saving: int) -> Any:
    from time import struct_time

    return struct_time((*fields, *clock_fields(clock)[:3], weekday(days), days - new_year(fields[0]) + 1, is_saving))
