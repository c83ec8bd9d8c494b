"""Binary search in a sorted sequence."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.core import MISSING, lookup
from _pinaka.operators import as_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Key = Callable[[Any], Any] | None


def _search(items: Any, wanted: Any, low: int, high: int | None, key: Key, right: bool) -> int:
    low, high = as_size(low), -1 if high is None else as_size(high)
    if low < 0:
        raise ValueError("lo must be non-negative")
    if high == -1:
        high = len(items)
    if type(items) is dict or lookup(type(items), "__getitem__") is MISSING:
        raise TypeError(f"{type(items).__name__} is not a sequence")
    while low < high:
        middle = (low + high) // 2
        item_key = items[middle] if key is None else key(items[middle])
        if not wanted < item_key if right else item_key < wanted:
            low = middle + 1
        else:
            high = middle
    return low


def bisect_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Key = None) -> int:
    return _search(a, x, lo, hi, key, False)


def bisect_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Key = None) -> int:
    return _search(a, x, lo, hi, key, True)


def insort_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Key = None) -> None:
    at = _search(a, x if key is None else key(x), lo, hi, key, False)
    a.insert(at, x)


def insort_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Key = None) -> None:
    at = _search(a, x if key is None else key(x), lo, hi, key, True)
    a.insert(at, x)


bisect = bisect_right
insort = insort_right
