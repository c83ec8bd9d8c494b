import datetime as dt
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

CENT = Decimal("0.01")


def first_of_month(d: date):  # verified # a date is no datetime, unless the code tells them apart
    first = d.replace(day=1)
    assert first <= d and (d - first).days == d.day - 1


def leap_day(d: date):  # failed: leap_day(d=date(2096, 2, 29))
    if d.year == 2096:
        d.replace(year=2100)


def last_day(d: date):  # failed: last_day(d=date(9999, 12, 31))
    return d + timedelta(1)


def told_apart(d: date):  # failed: told_apart(d=dt.datetime(
    assert not isinstance(d, dt.datetime)


def naive_and_aware(a: dt.datetime, b: dt.datetime):  # failed: tzinfo=dt.timezone
    return a < b


def same_instant(a: dt.datetime):  # verified # a time zone is explored as a fixed offset, or as a tzinfo of the loaded source
    if a.tzinfo is not None and 1 < a.year < 9999:
        assert a.astimezone(dt.UTC) == a


def next_hour(t: dt.time):  # failed: next_hour(t=dt.time(23, 0))
    return t.replace(hour=t.hour + 1)


def longest(t: timedelta):  # failed: longest(t=timedelta(days=999999999,
    return -t


def not_a_number(x: Decimal):  # failed: not_a_number(x=Decimal('NaN'))
    return x > 0


def ordinary_first(x: Decimal):  # failed: ordinary_first(x=Decimal('0.001'))
    assert x <= 0 or x > 1 or x.quantize(CENT) == x


def sign_at_any_exponent(x: Decimal):  # verified
    if x.is_finite() and x > 0:
        assert not x.is_signed() and x != 0


def rare_exponent(x: Decimal):  # failed: E-
    if x.is_finite() and x > 0:
        assert x >= Decimal("1E-9")


@dataclass
class Line:
    price: Decimal
    due: date


def total(lines: list[Line]):  # failed: Line(Decimal('12.34'), date(
    assert sum(line.price for line in lines) != Decimal("12.34")


def nan_in_its_list(xs: list[Decimal]):  # unknown: one object
    if len(xs) == 1 and xs[0].is_qnan():
        assert xs[0] not in xs
