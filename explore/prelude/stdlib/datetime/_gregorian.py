"""The calendar, on day numbers that count from 1 January 1970. Only a check forks, and only for its error."""

from _pinaka.native.numbers import year_of_day
from _pinaka.native.text import verbatim
from _pinaka.operators import choose

MINYEAR = 1
MAXYEAR = 9999
EPOCH_ORDINAL = 719_163
FIRST_DAY = 1 - EPOCH_ORDINAL
LAST_DAY = 3_652_059 - EPOCH_ORDINAL

# The days of a common year that precede each month.
_MONTH_STARTS = (0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334)
_MONTH_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def is_leap(year: int) -> bool:
    return (year % 4 == 0) & ((year % 100 != 0) | (year % 400 == 0))


def new_year(year: int) -> int:
    past = year - 1
    return FIRST_DAY + 365 * past + past // 4 - past // 100 + past // 400


def day_number(year: int, month: int, day: int) -> int:
    return new_year(year) + _MONTH_STARTS[month - 1] + ((month > 2) & is_leap(year)) + day - 1


def civil(days: int) -> tuple[int, int, int]:
    """The year, month and day of a day number."""
    year = year_of_day(days)
    elapsed, leap = days - new_year(year), is_leap(year)
    # Without the leap day, every year has the same table.
    common = elapsed - (leap & (elapsed >= 59))
    month, start = 1, 0
    for index in range(1, 12):
        reached = common >= _MONTH_STARTS[index]
        month, start = choose(reached, index + 1, month), choose(reached, _MONTH_STARTS[index], start)
    return year, month, common - start + 1 + (leap & (elapsed == 59))


def check_year(year: int) -> None:
    if (year < MINYEAR) | (year > MAXYEAR):
        raise ValueError(f"year {year} is out of range")


def checked_day_number(year: int, month: int, day: int) -> int:
    check_year(year)
    if (month < 1) | (month > 12):
        raise ValueError(verbatim("month must be in 1..12"))
    if (day < 1) | (day > _MONTH_LENGTHS[month - 1] + ((month == 2) & is_leap(year))):
        raise ValueError(verbatim("day is out of range for month"))
    return day_number(year, month, day)


def is_outside(days: int) -> bool:
    return (days < FIRST_DAY) | (days > LAST_DAY)


def weekday(days: int) -> int:
    return (days + 3) % 7


def iso_week(days: int) -> tuple[int, int, int]:
    """A week belongs to the year of its Thursday."""
    thursday = days - weekday(days) + 3
    year = year_of_day(thursday)
    return year, (thursday - new_year(year)) // 7 + 1, weekday(days) + 1


def day_of_iso_week(year: int, week: int, day: int) -> int:
    check_year(year)
    fourth = new_year(year) + 3  # always in the first week
    monday = fourth - weekday(fourth) + 7 * (week - 1)
    if (week < 1) | (monday + 3 >= new_year(year + 1)):
        raise ValueError(f"Invalid week: {week}")
    if (day < 1) | (day > 7):
        raise ValueError(f"Invalid day: {day} (range is [1, 7])")
    if is_outside(monday + day - 1):
        raise ValueError("year 10000 is out of range")
    return monday + day - 1
