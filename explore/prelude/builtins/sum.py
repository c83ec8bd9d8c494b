"""sum, which on CPython 3.12 makes up for the rounding errors of floats.

It does so from the first float on, as long as all else has been a float or an int that fits a C long.
Python 3.14 does the same for the ints among them.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from _pinaka.native.containers import unordered_items
from _pinaka.native.numbers import fit_long, is_finite, renewed_float
from _pinaka.native.reflection import python_version
from _pinaka.numeric import plain_sum
from _pinaka.operators import choose


def sum(iterable: Iterable[Any], /, start: Any = 0) -> Any:
    items = iter(unordered_items(iterable) if type(start) is int else iterable)
    if type(start) is float:
        return _compensated(renewed_float(start), items)
    if type(start) is not int:
        if isinstance(start, (str, bytes, bytearray)):
            raise TypeError("sum() can't sum strings or bytes")
        return plain_sum(start, items)
    total, short = start, fit_long(start)
    for item in items:
        if type(item) is not int and type(item) is not bool:
            total = total + item
            if type(total) is float and short:
                return _compensated(total, items)
            return plain_sum(total, items)
        total = total + item
        short = short & fit_long(item, total)
    return total


def _compensated(total: float, items: Iterator[Any]) -> Any:
    """Neumaier's summation."""
    error = 0.0
    for item in items:
        if python_version() >= 14 and isinstance(item, int):
            item = float(int.__index__(item))
        if type(item) is float:
            rounded = total + item
            larger = abs(total) >= abs(item)
            error += (choose(larger, total, item) - rounded) + choose(larger, item, total)
            total = rounded
        elif isinstance(item, int) and fit_long(item):
            total += int.__index__(item)
        else:
            return plain_sum(_corrected(total, error) + item, items)
    return _corrected(total, error)


def _corrected(total: float, error: float) -> Any:
    return choose((error != 0.0) & is_finite(error), total + error, total)
