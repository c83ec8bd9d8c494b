from collections.abc import Callable, Iterable, Iterator
from typing import Any

from _pinaka.iteration import ask_length, listed, tells_length
from _pinaka.native.core import EXHAUSTED, MISSING, advance, make_alias, plain
from _pinaka.native.text import verbatim
from _pinaka.operators import contains_by_iteration
from _pinaka.sequences import compare_sequences, count_alike, first_position, index_within
from _pinaka.sorting import sort_in_place

__hash__ = None


def __class_getitem__(cls: type, key: object, /) -> Any:
    return make_alias(cls, key)


def __contains__(self: list[Any], item: object, /) -> bool:
    return contains_by_iteration(self, item)


def index(self: list[Any], item: object, start: int = 0, stop: int = MISSING, /) -> int:
    return index_within(self, item, start, stop)


def count(self: list[Any], item: object, /) -> int:
    return count_alike(self, item)


def __eq__(self: list[Any], other: object, /) -> Any:
    return compare_sequences(self, other, "==")


def __ne__(self: list[Any], other: object, /) -> Any:
    return compare_sequences(self, other, "!=")


def __lt__(self: list[Any], other: object, /) -> Any:
    return compare_sequences(self, other, "<")


def __le__(self: list[Any], other: object, /) -> Any:
    return compare_sequences(self, other, "<=")


def __gt__(self: list[Any], other: object, /) -> Any:
    return compare_sequences(self, other, ">")


def __ge__(self: list[Any], other: object, /) -> Any:
    return compare_sequences(self, other, ">=")


def new(iterable: Iterable[Any], /) -> list[Any]:
    if type(iterable) is reversed:
        return iterable._rest()  # type: ignore[attr-defined,no-any-return]
    items: list[Any] = []
    extend(items, iterable)
    return items


def __init__(self: list[Any], iterable: Iterable[Any] = (), /) -> None:
    self.clear()
    self.extend(iterable)


def extend(self: list[Any], iterable: Iterable[Any], /) -> None:
    if not tells_length(iterable):
        for item in iterable:
            self.append(item)
        return
    iterator = iter(iterable)
    ask_length(iterable)
    while (item := advance(iterator)) is not EXHAUSTED:
        self.append(item)


def __iadd__(instance: list[Any], iterable: Iterable[Any], /) -> list[Any]:
    plain(instance).extend(iterable)
    return instance


def __imul__(instance: list[Any], times: int, /) -> list[Any]:
    items = plain(instance)
    items[:] = items.__mul__(times)
    return instance


def __setitem__(self: list[Any], key: slice, iterable: Iterable[Any], /) -> None:
    start, stop, step = key.indices(len(self))
    items = listed(iterable)
    if step == 1:
        self[start:stop] = items
        return
    positions = range(start, stop, step)
    if len(positions) != len(items):
        raise ValueError("attempt to assign a sequence to an extended slice of another size")
    for at in range(len(items)):
        self[positions[at]] = items[at]


def __delitem__(self: list[Any], key: slice, /) -> None:
    positions = range(len(self))[key]
    for at in positions if positions.step < 0 else positions[::-1]:
        del self[at]


def clear(self: list[Any], /) -> None:
    del self[:]


def reverse(self: list[Any], /) -> None:
    self[:] = self[::-1]


def remove(self: list[Any], item: object, /) -> None:
    at = first_position(self, item)
    if at >= len(self):
        raise ValueError(verbatim("list.remove(x): x not in list"))
    del self[at]


def __reversed__(self: list[Any], /) -> Iterator[Any]:
    return reversed(self)


def sort(
    self: list[Any], /, *, key: Callable[[Any], Any] | None = None, reverse: bool = False
) -> None:
    """As on CPython, the list looks empty meanwhile."""
    backward = bool(reverse)
    items = self[:]
    self.clear()
    try:
        sort_in_place(items, key, backward)
    finally:
        modified = len(self) > 0
        self[:] = items
    if modified:
        raise ValueError("list modified during sort")
