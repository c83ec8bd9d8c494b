"""list.sort. Below 64 items it makes the comparisons that CPython makes, in their order, so even
an inconsistent `<` (as with NaN) gives CPython's result."""

from collections.abc import Callable
from typing import Any

from _pinaka.native.core import not_modelled
from _pinaka.sequences import sort_plainly

_EXACT_BELOW = 64


def sort_in_place(items: list[Any], key: Callable[[Any], Any] | None, reverse: bool) -> None:
    keys = items if key is None else [key(item) for item in items]
    if reverse:  # reversing before and after keeps the sort stable
        items.reverse()
        keys = items if key is None else keys[::-1]
    try:
        if not sort_plainly(items, keys):
            _insertion_sort(items, keys)
    finally:
        if reverse:
            items.reverse()


def _insertion_sort(items: list[Any], keys: list[Any]) -> None:
    """A comparison that raises leaves the items as far sorted as they have got."""
    size = 0
    while size < len(items):
        size += 1
    if size >= _EXACT_BELOW:
        _refuse_partial_orders(keys)
    order = _first_run(keys, size)
    try:
        for at in range(len(order), size):
            low, high = 0, at
            while low < high:
                middle = (low + high) // 2
                if keys[at] < keys[order[middle]]:
                    high = middle
                else:
                    low = middle + 1
            order.insert(low, at)
    finally:
        items[:] = [items[at] for at in order + list(range(len(order), size))]


def _first_run(keys: list[Any], size: int) -> list[int]:
    """The positions of the longest prefix that rises or strictly falls, in rising order."""
    if size < 2:
        return list(range(size))
    falls = True if keys[1] < keys[0] else False
    end = 2
    while end < size and bool(keys[end] < keys[end - 1]) == falls:
        end += 1
    return list(range(end))[:: -1 if falls else 1]


def _refuse_partial_orders(keys: list[Any]) -> None:
    for item_key in keys:
        if (type(item_key) is float and item_key != item_key) or type(item_key).__name__ in ("set", "frozenset"):
            not_modelled("sorting this many items that have no total order")
