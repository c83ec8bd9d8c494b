from collections.abc import Iterator
from typing import Any

from _pinaka.operators import contains_by_iteration
from _pinaka.sequences import count_alike, index_within


def __contains__(self: range, item: object, /) -> bool:
    return contains_by_iteration(self, item)


def __reversed__(self: range, /) -> Iterator[int]:
    return iter(self[::-1])


def __eq__(self: range, other: object, /) -> Any:
    if type(other) is not range:
        return NotImplemented
    if not self or not other:
        return not self and not other
    if self.start != other.start or self[-1] != other[-1]:
        return False
    return self[-1] == self.start or self.step == other.step


def __ne__(self: range, other: object, /) -> Any:
    return not self == other if type(other) is range else NotImplemented


def count(self: range, item: object, /) -> int:
    return int(item in self) if isinstance(item, int) else count_alike(self, item)


def index(self: range, item: object, /) -> int:
    if not isinstance(item, int):
        return index_within(list(self), item, 0)
    if item not in self:
        raise ValueError("the number is not in the range")
    return (item - self.start) // self.step


def __lt__(self: range, other: object, /) -> Any:
    return NotImplemented


def __le__(self: range, other: object, /) -> Any:
    return NotImplemented


def __gt__(self: range, other: object, /) -> Any:
    return NotImplemented


def __ge__(self: range, other: object, /) -> Any:
    return NotImplemented


def __hash__(self: range, /) -> Any:
    size = len(self)
    return hash((size, self.start if size else None, self.step if size > 1 else None))
