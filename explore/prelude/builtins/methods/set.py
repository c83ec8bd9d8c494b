# pinaka-file: includes=any_set

from typing import Any

from _pinaka.hashing import locate
from _pinaka.native.core import plain
from _pinaka.tables import is_set, members, set_update

__hash__ = None


def new(iterable: Any, /) -> set[Any]:
    made: set[Any] = set()
    set_update(made, iterable)
    return made


def __init__(self: set[Any], iterable: Any = (), /) -> None:
    if self:
        self.clear()
    set_update(self, iterable)


def add(self: set[Any], item: object, /) -> None:
    self.add(locate(self, item))


def remove(self: set[Any], item: object, /) -> None:
    self.remove(locate(self, frozenset(item) if type(item) is set else item))


def discard(self: set[Any], item: object, /) -> None:
    self.discard(locate(self, frozenset(item) if type(item) is set else item))


def update(self: set[Any], /, *others: Any) -> None:
    for other in others:
        set_update(self, other)


def intersection_update(self: set[Any], /, *others: Any) -> None:
    kept = self.intersection(*others)
    self.clear()
    set_update(self, kept)


def difference_update(self: set[Any], /, *others: Any) -> None:
    for other in others:
        for item in members(other):
            if type(item) is set:
                raise TypeError("unhashable type: 'set'")
            self.discard(item)


def symmetric_difference_update(self: set[Any], other: Any, /) -> None:
    added = []
    for item in members(other if is_set(other) else set(other)):
        if item in self:
            self.remove(item)
        else:
            added.append(item)
    set_update(self, added)


def _in_place(instance: set[Any], method: Any, other: object) -> Any:
    if not is_set(other):
        return NotImplemented
    method(plain(instance), other)
    return instance


def __ior__(instance: set[Any], other: object, /) -> Any:
    return _in_place(instance, update, other)


def __iand__(instance: set[Any], other: object, /) -> Any:
    return _in_place(instance, intersection_update, other)


def __isub__(instance: set[Any], other: object, /) -> Any:
    return _in_place(instance, difference_update, other)


def __ixor__(instance: set[Any], other: object, /) -> Any:
    return _in_place(instance, symmetric_difference_update, other)
