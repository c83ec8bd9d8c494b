"""What datetime asks of the world: the present, and the local time zone."""

from __future__ import annotations

import time

from _pinaka.native.core import plain
from _pinaka.operators import as_index
from _world.civil import local_offset, offset_some_time

from ._date import date, new_date
from ._datetime import checked_seconds, datetime, from_utc
from ._gregorian import is_outside
from ._timedelta import DAY, SECOND, span
from ._zones import timezone

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _offset(is_present: bool = False) -> int:
    return (local_offset() if is_present else offset_some_time()) * SECOND


def _check_year(ticks: int) -> int:
    if is_outside(ticks // DAY):
        raise ValueError("year is out of range")
    return ticks


def local_ticks(ticks: int, is_present: bool) -> int:
    """CPython also looks at the day before, for a time that is repeated."""
    shown = ticks + _offset(is_present)
    _check_year(shown - DAY)
    return shown


def utc_ticks(shown: int, fold: int) -> int:
    """CPython first reads the local time as UTC, and then looks a day to the side that the fold names."""
    offset = _offset()
    _check_year(shown + offset)
    _check_year(shown + (2 * fold - 1) * DAY)
    return shown - offset


def local_day(timestamp: Any) -> int:
    seconds = plain(timestamp).__floor__() if isinstance(timestamp, float) else as_index(timestamp)
    return _check_year(checked_seconds(seconds) * SECOND + _offset()) // DAY


def local_zone(ticks: int) -> timezone:
    local = time.localtime(ticks // SECOND)
    return timezone(span(local.tm_gmtoff * SECOND), local.tm_zone)


def present() -> int:
    return time.time_ns() // 1000


def today(cls: Any) -> Any:
    if cls is date:
        return new_date(date, (present() + _offset(True)) // DAY, None)
    return from_utc(cls, present(), None, True) if cls is datetime else cls.fromtimestamp(time.time())
