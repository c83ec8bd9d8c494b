"""The strategies of numbers, times and UUIDs."""

from __future__ import annotations

from _pinaka.native.core import assume
from _pinaka.native.outside import is_concrete_run
from _testing import pick, run

from ._core import SearchStrategy, drawn, invalid, none, of_domain, unmodelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_INFINITY = float("inf")
_LARGEST = 1.7976931348623157e308
_SMALLEST_NORMAL = 2.2250738585072014e-308
_FEW_PLACES = 4  # fewer get a path each, on which the exponent is a constant


def _crossed(low: Any, high: Any) -> bool:
    return low is not None and high is not None and not low <= high


def _assume_between(low: Any, value: Any, high: Any) -> None:
    assume(low is None or low <= value)
    assume(high is None or value <= high)


def booleans() -> SearchStrategy:
    return of_domain("bool")


def integers(min_value: Any = None, max_value: Any = None) -> SearchStrategy:
    low, high = [None if bound is None else int(bound) for bound in (min_value, max_value)]
    if low != min_value or high != max_value or _crossed(low, high):
        return invalid("integers")
    return of_domain("int", low, high)


def _beyond(bound: float, direction: float) -> float:
    from math import nextafter

    return nextafter(bound, direction)


def floats(
    min_value: Any = None,
    max_value: Any = None,
    *,
    allow_nan: bool | None = None,
    allow_infinity: bool | None = None,
    allow_subnormal: bool | None = None,
    width: int = 64,
    exclude_min: bool = False,
    exclude_max: bool = False,
) -> SearchStrategy:
    """As a bound, -0.0 is less than 0.0; to exclude either is to exclude both."""
    if width != 64:
        return unmodelled("floats() of another width than 64")
    is_free = min_value is None and max_value is None
    low = -_INFINITY if min_value is None else float(min_value)
    high = _INFINITY if max_value is None else float(max_value)
    if (min_value is not None and low != min_value) or (max_value is not None and high != max_value):
        return invalid("floats")
    if (exclude_min and min_value is None) or (exclude_max and max_value is None) or (allow_nan and not is_free):
        return invalid("floats")
    low = _beyond(low, _INFINITY) if exclude_min else low
    high = _beyond(high, -_INFINITY) if exclude_max else high
    if allow_infinity and low != -_INFINITY and high != _INFINITY:
        return invalid("floats")
    if allow_infinity is not None and not allow_infinity:
        low, high = max(low, -_LARGEST), min(high, _LARGEST)
    if not low <= high:
        return invalid("floats")
    strategy = of_domain("float", low, high, is_free if allow_nan is None else bool(allow_nan))
    if allow_subnormal is None or allow_subnormal:
        return strategy
    return strategy.filter(lambda x: not 0 < abs(x) < _SMALLEST_NORMAL)


def fractions(min_value: Any = None, max_value: Any = None, *, max_denominator: int | None = None) -> SearchStrategy:
    def draw() -> Any:
        from fractions import Fraction

        low, high = [None if bound is None else Fraction(bound) for bound in (min_value, max_value)]
        if _crossed(low, high) or any([_crossed(end.denominator, max_denominator) for end in (low, high) if end]):
            return invalid("fractions").draw()
        above, below = integers().draw(), integers(1, max_denominator).draw()
        assume(low is None or low.numerator * below <= above * low.denominator)
        assume(high is None or above * high.denominator <= high.numerator * below)
        return Fraction(above, below)

    return SearchStrategy(draw)


def decimals(
    min_value: Any = None,
    max_value: Any = None,
    *,
    allow_nan: bool | None = None,
    allow_infinity: bool | None = None,
    places: int | None = None,
) -> SearchStrategy:
    def draw() -> Any:
        from decimal import Decimal

        low, high = [None if bound is None else Decimal(bound) for bound in (min_value, max_value)]
        is_closed = low is not None and high is not None
        if not all([end is None or end.is_finite() for end in (low, high)]) or _crossed(low, high):
            return invalid("decimals").draw()
        if (allow_infinity and is_closed) or _crossed(0, places):
            return invalid("decimals").draw()
        special = ["NaN", "-NaN", "sNaN", "-sNaN"] if allow_nan or (allow_nan is None and not is_closed) else []
        for text, bound in (("Infinity", high), ("-Infinity", low)):
            if allow_infinity or (allow_infinity is None and bound is None):
                special.append(text)
        at = pick(1 + len(special))
        return Decimal(special[at - 1]) if at else _finite_decimal(low, high, places)

    return SearchStrategy(draw)


def _finite_decimal(low: Any, high: Any, places: int | None) -> Any:
    from decimal import MAX_PREC, Context, Decimal

    exact = Context(prec=MAX_PREC)
    if places is not None:
        least = None if low is None else low.scaleb(places, exact).__ceil__()
        most = None if high is None else high.scaleb(places, exact).__floor__()
        return Decimal(integers(least, most).draw()).scaleb(-places, exact)
    units, digits = integers().draw(), pick(_FEW_PLACES + 1)
    if digits == _FEW_PLACES:
        digits = integers(_FEW_PLACES, 999_999).draw()
    if is_concrete_run():  # Hypothesis divides two ints, which leaves a zero at the end only by rounding
        assume(digits == 0 or units % 10 != 0)
    value = Decimal(units).scaleb(-digits, exact)
    _assume_between(low, value, high)
    return value


def _microseconds(span: Any) -> int:
    count: int = (span.days * 86_400 + span.seconds) * 1_000_000 + span.microseconds
    return count


def _in_time(name: str, kind: str, min_value: Any, max_value: Any, between: Any) -> SearchStrategy:
    def draw() -> Any:
        import datetime

        cls = getattr(datetime, kind)
        low, high = cls.min if min_value is None else min_value, cls.max if max_value is None else max_value
        if any([type(end) is not cls or getattr(end, "tzinfo", None) is not None for end in (low, high)]) or low > high:
            return invalid(name).draw()
        return between(datetime, low, high)

    return SearchStrategy(draw)


def dates(min_value: Any = None, max_value: Any = None) -> SearchStrategy:
    def between(datetime: Any, low: Any, high: Any) -> Any:
        return datetime.date.fromordinal(integers(low.toordinal(), high.toordinal()).draw())

    return _in_time("dates", "date", min_value, max_value, between)


def timedeltas(min_value: Any = None, max_value: Any = None) -> SearchStrategy:
    def between(datetime: Any, low: Any, high: Any) -> Any:
        return datetime.timedelta(microseconds=integers(_microseconds(low), _microseconds(high)).draw())

    return _in_time("timedeltas", "timedelta", min_value, max_value, between)


def _clock(datetime: Any, timezones: Any) -> Any:
    parts = [integers(0, most).draw() for most in (23, 59, 59, 999_999)]
    return datetime.time(*parts, tzinfo=drawn(timezones or none()), fold=integers(0, 1).draw())


def times(min_value: Any = None, max_value: Any = None, *, timezones: Any = None) -> SearchStrategy:
    def between(datetime: Any, low: Any, high: Any) -> Any:
        value = _clock(datetime, timezones)
        _assume_between(low, value.replace(tzinfo=None), high)
        return value

    return _in_time("times", "time", min_value, max_value, between)


def datetimes(
    min_value: Any = None, max_value: Any = None, *, timezones: Any = None, allow_imaginary: bool = True
) -> SearchStrategy:
    if not allow_imaginary and timezones is not None:
        return invalid("datetimes")

    def between(datetime: Any, low: Any, high: Any) -> Any:
        value = datetime.datetime.combine(dates(low.date(), high.date()).draw(), _clock(datetime, timezones))
        _assume_between(low, value.replace(tzinfo=None), high)
        return value

    return _in_time("datetimes", "datetime", min_value, max_value, between)


def _letters(ends: str, count: int) -> Any:
    return of_domain("text", tuple([ord(end) for end in ends]), count, count).draw()


def uuids(*, version: int | None = None, allow_nil: bool = False) -> SearchStrategy:
    """They are 128 random bits, so they differ from each other and from nil."""
    if version not in (None, 1, 2, 3, 4, 5) or (allow_nil and version is not None):
        return invalid("uuids")

    def draw() -> Any:
        from uuid import UUID

        if allow_nil and pick(2):
            return UUID(int=0)
        digits = _letters("09af", 32)
        if version is not None:
            digits = f"{digits[:12]}{version}{digits[13:16]}{_letters('89ab', 1)}{digits[17:]}"
        for earlier in ["0" * 32, *run.uuids]:
            assume(digits != earlier)
        run.uuids.append(digits)
        return UUID(digits)

    return SearchStrategy(draw)
