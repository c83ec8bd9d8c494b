"""The builtin iterators. They are classes, not generators, as they outlive an exception.

`__next__` passes on the StopIteration of a source, with its value. A loop has no use for that, and
calls `_advance`, which gives EXHAUSTED in its place.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from _pinaka.iteration import call_next, callable_iterator, item_or_stop
from _pinaka.native.core import (
    EXHAUSTED,
    MISSING,
    advance,
    call_special,
    lookup,
    start_iterating,
)
from _pinaka.native.reflection import python_version
from _pinaka.operators import as_index


def iter(function: Callable[[], Any], sentinel: object, /) -> Iterator[Any]:
    if not callable(function):
        raise TypeError("iter(v, w): v must be callable")
    return callable_iterator(function, sentinel)


def next(iterator: object, default: object = MISSING, /) -> Any:
    if default is MISSING:
        return call_next(iterator)
    item = advance(iterator)
    return default if item is EXHAUSTED else item


class enumerate:
    def __init__(self, iterable: Iterable[Any], start: int = 0) -> None:
        self._count = as_index(start)
        self._items = start_iterating(iterable)

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        item = call_next(self._items)
        self._count += 1
        return self._count - 1, item

    def _advance(self) -> Any:
        item = advance(self._items)
        if item is EXHAUSTED:
            return item
        self._count += 1
        return self._count - 1, item


class zip:
    def __init__(self, *iterables: Iterable[Any], strict: bool = False) -> None:
        self._strict = bool(strict)
        self._sources = tuple([start_iterating(iterable) for iterable in iterables])

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        if self._sources and not self._strict:
            return tuple([call_next(source) for source in self._sources])
        return item_or_stop(self._advance())

    def _advance(self) -> Any:
        items = _one_of_each(self._sources)
        if items and len(items) == len(self._sources):
            return items
        if self._strict and items:
            raise ValueError("zip() has an argument that is shorter than the first")
        if self._strict:
            for source in self._sources[1:]:
                if advance(source) is not EXHAUSTED:
                    raise ValueError("zip() has an argument that is longer than the first")
        return EXHAUSTED


class map:
    def __init__(
        self, function: Callable[..., Any], first: Iterable[Any], /, *others: Iterable[Any], strict: object = MISSING
    ) -> None:
        if strict is not MISSING and python_version() < 14:
            raise TypeError("map() takes no keyword arguments")
        self._function = function
        if strict is not MISSING and strict:
            self._function = lambda items: function(*items)
            self._sources: tuple[Any, ...] = (zip(first, *others, strict=True),)
            return
        self._sources = tuple([start_iterating(iterable) for iterable in (first,) + others])

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        return self._function(*[call_next(source) for source in self._sources])

    def _advance(self) -> Any:
        items = _one_of_each(self._sources)
        try:
            return self._function(*items) if len(items) == len(self._sources) else EXHAUSTED
        except StopIteration:
            return EXHAUSTED


class filter:
    def __init__(self, test: Callable[[Any], object] | None, iterable: Iterable[Any], /) -> None:
        self._test = bool if test is None else test
        self._items = start_iterating(iterable)

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        while True:
            item = call_next(self._items)
            if self._test(item):
                return item

    def _advance(self) -> Any:
        try:
            while True:
                item = advance(self._items)
                if item is EXHAUSTED or self._test(item):
                    return item
        except StopIteration:
            return EXHAUSTED


# pinaka: inexact-class
class reversed:
    _sequence: Any
    _remaining: int

    def __new__(cls, sequence: Any, /) -> Any:
        kind = type(sequence)
        own = MISSING if kind is list else call_special(sequence, "__reversed__")
        if own is not MISSING:
            return own
        if lookup(kind, "__getitem__") is MISSING:
            raise TypeError(f"'{kind.__name__}' object is not reversible")
        self = object.__new__(cls)
        self._sequence, self._remaining = sequence, len(sequence)
        return self

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        return item_or_stop(self._advance())

    def _advance(self) -> Any:
        if self._remaining <= 0:
            return EXHAUSTED
        self._remaining -= 1
        try:
            return self._sequence[self._remaining]
        except (IndexError, StopIteration):
            self._remaining = 0
            return EXHAUSTED

    def _rest(self) -> list[Any]:
        """list(self), without a loop where a slice will do."""
        sequence, remaining = self._sequence, self._remaining
        if type(sequence) not in (list, tuple, str) or remaining > len(sequence):
            return [item for item in self]
        self._remaining = 0
        return list(sequence[:remaining][::-1])


def _one_of_each(sources: tuple[Any, ...]) -> tuple[Any, ...]:
    """Stops short at the first source that is exhausted."""
    items: tuple[Any, ...] = ()
    for source in sources:
        item = advance(source)
        if item is EXHAUSTED:
            break
        items += (item,)
    return items
