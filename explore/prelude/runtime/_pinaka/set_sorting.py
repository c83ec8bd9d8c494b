"""Sorting a set by a key, or taking its extreme, without trying each of its orders.

If the key changes nothing and its results have a total order, the set's order shows only among ties.
"""

from collections.abc import Callable
from typing import Any

from _pinaka.native.containers import (
    changed_since,
    has_open_order,
    keys_as_inserted,
    mark_heap,
    totally_ordered,
    unknowable,
    unordered_items,
)
from _pinaka.native.core import not_modelled


def _keys_of(items: list[Any], key: Callable[[Any], Any]) -> list[Any] | None:
    mark = mark_heap()
    try:
        keys = [key(item) for item in items]
    except Exception:
        keys = None
    if changed_since(mark):
        not_modelled("a key function with effects, over a set,")
    return keys if keys and totally_ordered(keys) else None


def in_sorting_order(iterable: Any, key: Callable[[Any], Any] | None) -> Any:
    """Stands for the iterable in sorted()."""
    if key is None or not has_open_order(iterable):
        return iterable if key is not None else unordered_items(iterable)
    items = keys_as_inserted(iterable)
    keys = _keys_of(items, key)
    if keys is None:
        return iterable
    ties: dict[Any, list[Any]] = {}
    for at in range(len(items)):
        ties.setdefault(keys[at], []).append(items[at])
    return [tied.pop(unknowable(len(tied))) for tied in ties.values() for _ in range(len(tied))]


def contenders(iterable: Any, key: Callable[[Any], Any] | None, extreme: Callable[[Any], Any]) -> Any:
    """Stands for the iterable in min() or max(), which extreme is."""
    if key is None or not has_open_order(iterable):
        return iterable if key is not None else unordered_items(iterable)
    items = keys_as_inserted(iterable)
    keys = _keys_of(items, key)
    if keys is None:
        return iterable
    best = extreme(keys)
    tied = [items[at] for at in range(len(items)) if keys[at] == best]
    return [tied[unknowable(len(tied))]]
