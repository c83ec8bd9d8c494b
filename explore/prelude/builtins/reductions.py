"""The builtins that consume an iterable."""

from collections.abc import Callable, Iterable
from typing import Any

from _pinaka.native.containers import unordered_items
from _pinaka.native.core import EXHAUSTED, MISSING, advance
from _pinaka.native.text import verbatim
from _pinaka.operators import choose
from _pinaka.set_sorting import contenders, in_sorting_order

Key = Callable[[Any], Any] | None


def all(iterable: Iterable[object], /) -> bool:
    for item in unordered_items(iterable):
        if not item:
            return False
    return True


def any(iterable: Iterable[object], /) -> bool:
    for item in unordered_items(iterable):
        if item:
            return True
    return False


def min(first: Any, /, *others: Any, key: Key = None, default: Any = MISSING) -> Any:
    return _extreme("min", first, others, key, default)


def max(first: Any, /, *others: Any, key: Key = None, default: Any = MISSING) -> Any:
    return _extreme("max", first, others, key, default)


def _extreme(name: str, first: Any, others: tuple[Any, ...], key: Key, default: Any) -> Any:
    if others and default is not MISSING:
        raise TypeError(f"Cannot specify a default for {name}() with multiple positional arguments")
    items = iter((first,) + others if others else contenders(first, key, max if name == "max" else min))
    best = advance(items)
    if best is EXHAUSTED:
        if default is MISSING:
            raise ValueError(verbatim(f"{name}() iterable argument is empty"))
        return default
    if key is None:
        for item in items:
            best = choose(item > best if name == "max" else item < best, item, best)
        return best
    best_key = key(best)
    for item in items:
        item_key = key(item)
        if item_key > best_key if name == "max" else item_key < best_key:
            best, best_key = item, item_key
    return best


def sorted(iterable: Iterable[Any], /, *, key: Key = None, reverse: bool = False) -> list[Any]:
    items = list(in_sorting_order(iterable, key))
    items.sort(key=key, reverse=reverse)
    return items
