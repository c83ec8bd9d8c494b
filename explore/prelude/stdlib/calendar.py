"""A model of calendar's arithmetic."""

from enum import IntEnum

from _pinaka.native.imports import take_from_source
from _pinaka.operators import as_c_int, as_index, choose

take_from_source(
    "Calendar TextCalendar HTMLCalendar LocaleTextCalendar LocaleHTMLCalendar IllegalWeekdayError Month error "
    "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER "
    "calendar day_abbr day_name firstweekday month month_abbr month_name monthcalendar prcal prmonth "
    "setfirstweekday timegm weekheader"
)


class Day(IntEnum):
    MONDAY = 0
    TUESDAY = 1
    WEDNESDAY = 2
    THURSDAY = 3
    FRIDAY = 4
    SATURDAY = 5
    SUNDAY = 6

    def __repr__(self) -> str:
        return "calendar." + self.name


class IllegalMonthError(ValueError):
    def __init__(self, month: int) -> None:
        self.month = month

    def __str__(self) -> str:
        return f"bad month number {self.month!r}; must be 1-12"


MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = Day
mdays = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]


def isleap(year: int) -> bool:
    if type(year) is int:  # without a fork
        return (year % 4 == 0) & ((year % 100 != 0) | (year % 400 == 0))
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def _leap_years_before(year: int) -> int:
    last = year - 1
    return last // 4 - last // 100 + last // 400


def leapdays(y1: int, y2: int) -> int:
    return _leap_years_before(y2) - _leap_years_before(y1)


def _month_length(year: int, month: int) -> int:
    return mdays[month] + ((month == 2) & isleap(year))


def weekday(year: int, month: int, day: int) -> Day:
    year, month, day = as_index(year), as_c_int(month), as_c_int(day)
    if not 1 <= month <= 12:
        raise ValueError("month must be in 1..12")
    if not 1 <= day <= _month_length(year, month):
        raise ValueError("day is out of range for month")
    # Counted from March, a year ends with its leap day.
    year = choose(month <= 2, year - 1, year)
    before_month = (153 * ((month + 9) % 12) + 2) // 5
    return Day((year + _leap_years_before(year + 1) + before_month + day + 1) % 7)


def monthrange(year: int, month: int) -> tuple[Day, int]:
    if not 1 <= month <= 12:
        raise IllegalMonthError(month)
    return weekday(year, month, 1), _month_length(year, month)
