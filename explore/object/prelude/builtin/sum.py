"""sum, which on CPython 3.12 makes up for the rounding errors of floats.

It does so from the first float on, as long as all else has been a float or an int that fits a C long.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from _pinaka.native.numbers import is_finite
from _pinaka.operators import choose


def sum(iterable: Iterable[Any], /, start: Any = 0) -> Any:
    if isinstance(start, (str, bytes)):
        raise TypeError("sum() can't sum strings or bytes")
    items = iter(iterable)
    if type(start) is float:
        return _compensated(start, items)
    if type(start) is not int:
        return _plain(start, items)
    total, short = start, _is_long(start)
    for item in items:
        if type(item) is not int and type(item) is not bool:
            total = total + item
            return _compensated(total, items) if type(total) is float and short else _plain(total, items)
        total = total + item
        short = short & _is_long(item) & _is_long(total)
    return total


def _is_long(n: int) -> bool:
    return (n >= -9223372036854775808) & (n <= 9223372036854775807)


def _plain(total: Any, items: Iterator[Any]) -> Any:
    for item in items:
        total = total + item
    return total


def _compensated(total: float, items: Iterator[Any]) -> Any:
    """Neumaier's summation."""
    error = 0.0
    for item in items:
        if type(item) is float:
            rounded = total + item
            larger = abs(total) >= abs(item)
            error += (choose(larger, total, item) - rounded) + choose(larger, item, total)
            total = rounded
        elif isinstance(item, int) and _is_long(int.__index__(item)):
            total += int.__index__(item)
        else:
            return _plain(_corrected(total, error) + item, items)
    return _corrected(total, error)


def _corrected(total: float, error: float) -> Any:
    return choose((error != 0.0) & is_finite(error), total + error, total)
