"""The iterator protocol."""

from collections.abc import Callable
from typing import Any

from _pinaka.native.classes import opaque, set_own_field
from _pinaka.native.core import (
    EXHAUSTED,
    MISSING,
    advance,
    call_special,
    is_library,
    lookup,
    not_modelled,
)
from _pinaka.operators import alike


def iterate(value: Any) -> Any:
    iterator = call_special(value, "__iter__")
    if iterator is MISSING:
        cls = type(value)
        if lookup(cls, "__getitem__") is MISSING:
            raise TypeError(f"'{cls.__name__}' object is not iterable")
        return index_iterator(value)
    if lookup(type(iterator), "__next__") is MISSING:
        raise TypeError(f"iter() returned non-iterator of type '{type(iterator).__name__}'")
    return iterator


class index_iterator:
    """Iterates over what has only __getitem__."""

    def __init__(self, sequence: Any) -> None:
        self._sequence = sequence
        self._at = 0

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        return item_or_stop(self._advance())

    def _advance(self) -> Any:
        try:
            item = EXHAUSTED if self._sequence is None else self._sequence[self._at]
        except (IndexError, StopIteration):
            self._sequence = None
            return EXHAUSTED
        self._at += 1
        return item


class callable_iterator:
    def __init__(self, function: Callable[[], Any], sentinel: object) -> None:
        self._function: Any = function
        self._sentinel = sentinel

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        return item_or_stop(self._advance())

    def _advance(self) -> Any:
        try:
            item = EXHAUSTED if self._function is None else self._function()
        except StopIteration:
            item = EXHAUSTED
        if item is EXHAUSTED or alike(self._sentinel, item):
            self._function = None
            return EXHAUSTED
        return item


def item_or_stop(item: object) -> Any:
    """What __next__ makes of the result of advance()."""
    if item is EXHAUSTED:
        raise StopIteration
    return item


def unknown_stop() -> StopIteration:
    """The end of an iterator that does not keep the value with which its source ended."""
    stop = StopIteration()
    set_own_field(stop, "args", opaque("the arguments of this StopIteration"))
    set_own_field(stop, "value", opaque("the value of this StopIteration"))
    return stop


def call_next(iterator: object) -> Any:
    item = call_special(iterator, "__next__")
    if item is MISSING:
        raise TypeError(f"'{type(iterator).__name__}' object is not an iterator")
    return item


def advance_by_method(iterator: object) -> Any:
    try:
        return call_next(iterator)
    except StopIteration:
        return EXHAUSTED


def unpack(iterable: Any, targets: int, star: int) -> tuple[Any, ...]:
    """Takes no more items than it needs to tell that there are too many."""
    iterator = iter(iterable)
    items = []
    for _ in range(targets if star < 0 else star):
        item = advance(iterator)
        if item is EXHAUSTED:
            raise ValueError("not enough values to unpack")
        items.append(item)
    if star < 0:
        if advance(iterator) is not EXHAUSTED:
            raise ValueError("too many values to unpack")
        return tuple(items)
    rest = list(iterator)
    after = len(rest) - (targets - star - 1)
    if after < 0:
        raise ValueError("not enough values to unpack")
    return (*items, rest[:after], *[rest[after + at] for at in range(targets - star - 1)])


def tells_length(iterable: object) -> bool:
    """Whether code of the user's runs when CPython asks how much room the items will need."""
    cls = type(iterable)
    return not is_library(cls) and (
        lookup(cls, "__len__") is not MISSING or lookup(cls, "__length_hint__") is not MISSING
    )


def ask_length(iterable: Any) -> None:
    """Only the effects of the question count, and what it raises."""
    try:
        len(iterable)
    except TypeError:
        if lookup(type(iterable), "__length_hint__") is not MISSING:
            not_modelled("__length_hint__")


def listed(iterable: Any) -> list[Any]:
    """list(iterable), where CPython asks the iterator for its length and not the iterable."""
    return list(iterable if is_library(type(iterable)) else iter(iterable))


def list_extend(items: list[Any], iterable: Any) -> None:
    items.extend(iterable)
