"""collections.deque, over a list."""

from __future__ import annotations

from _pinaka.native.core import make_alias, not_modelled
from _pinaka.operators import as_index
from _pinaka.sequences import compare_sequences, first_position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any


class deque:
    __module__ = "collections"
    __slots__ = ("_changes", "_items", "_limit")
    __hash__ = None  # type: ignore[assignment]
    _items: list[Any]
    _limit: int | None
    _changes: int  # counts what stops an iterator

    def __new__(cls, /, *args: object, **keywords: object) -> Any:
        self = object.__new__(cls)
        self._items, self._limit, self._changes = [], None, 0
        return self

    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        if maxlen is not None and not isinstance(maxlen, int):
            raise TypeError("an integer is required")
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self._limit = None if maxlen is None else as_index(maxlen)
        deque.clear(self)
        deque.extend(self, iterable)

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    @property
    def maxlen(self) -> int | None:
        return self._limit

    def append(self, item: object, /) -> None:
        self._items.append(item)
        self._changes += 1
        if self._limit is not None and len(self._items) > self._limit:
            del self._items[0]

    def appendleft(self, item: object, /) -> None:
        self._items.insert(0, item)
        self._changes += 1
        if self._limit is not None and len(self._items) > self._limit:
            del self._items[-1]

    def pop(self) -> Any:
        if not self._items:
            raise IndexError("pop from an empty deque")
        self._changes += 1
        return self._items.pop()

    def popleft(self) -> Any:
        if not self._items:
            raise IndexError("pop from an empty deque")
        self._changes += 1
        return self._items.pop(0)

    def extend(self, iterable: Iterable[Any], /) -> None:
        if iterable is self or type(iterable) is deque:
            iterable = iterable._items.copy()
        if self._limit is None and (type(iterable) is list or type(iterable) is tuple):
            self._changes += len(iterable)
            self._items += iterable
            return
        for item in iterable:
            deque.append(self, item)

    def extendleft(self, iterable: Iterable[Any], /) -> None:
        for item in self._items.copy() if iterable is self else iterable:
            deque.appendleft(self, item)

    def insert(self, index: int, item: object, /) -> None:
        index = as_index(index)
        if len(self._items) == self._limit:
            raise IndexError("deque already at its maximum size")
        self._items.insert(index, item)
        self._changes += 1

    def remove(self, item: object, /) -> None:
        at = first_position(self._items, item)
        if at >= len(self._items):
            raise ValueError("the item is not in deque")
        deque.__delitem__(self, at)

    def clear(self) -> None:
        self._changes += len(self._items)
        self._items = []

    def rotate(self, steps: int = 1, /) -> None:
        steps, items = as_index(steps), self._items
        if len(items) > 1:
            seam = -steps % len(items)
            self._items = items[seam:] + items[:seam]
            self._changes += 1

    def reverse(self) -> None:
        self._items.reverse()
        self._changes += 1

    def count(self, item: object, /) -> int:
        return self._items.count(item)

    def index(self, item: object, /, *bounds: int) -> int:
        return self._items.index(item, *bounds)

    def copy(self) -> Any:
        return type(self)(self) if self._limit is None else type(self)(self, self._limit)

    __copy__ = copy

    def __len__(self) -> int:
        return len(self._items)

    def __contains__(self, item: object) -> bool:
        return item in self._items

    def __getitem__(self, index: int) -> Any:
        return self._items[as_index(index)]

    def __setitem__(self, index: int, item: object) -> None:
        self._items[as_index(index)] = item

    def __delitem__(self, index: int) -> None:
        del self._items[as_index(index)]
        self._changes += 1

    def __iter__(self) -> Iterator[Any]:
        return self._walk(iter(self._items), self._changes)

    def __reversed__(self) -> Iterator[Any]:
        return self._walk(reversed(self._items), self._changes, backward=True)

    def _walk(self, items: Iterator[Any], changes: int, backward: bool = False) -> Iterator[Any]:
        for item in items:
            if self._changes != changes:
                break
            yield item
        if self._changes != changes:
            if backward:  # CPython lets a change pass after the last item
                not_modelled("changing a deque during a reversed iteration")
            raise RuntimeError("deque mutated during iteration")

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, deque):
            raise TypeError(f'can only concatenate deque (not "{type(other).__name__}") to deque')
        joined = deque.copy(self)
        deque.extend(joined, other)
        return joined

    def __iadd__(self, other: Any) -> Any:
        deque.extend(self, other)
        return self

    def __mul__(self, times: int) -> Any:
        return deque.__imul__(deque.copy(self), times)

    __rmul__ = __mul__

    def __imul__(self, times: int) -> Any:
        repeated = self._items.__mul__(times)
        if times != 1:
            deque.clear(self)
            deque.extend(self, repeated)
        return self

    def _compare(self, other: object, symbol: str) -> Any:
        if not isinstance(other, deque):
            return NotImplemented
        return compare_sequences(self._items, other._items, symbol)

    def __eq__(self, other: object) -> Any:
        return self._items == other._items if isinstance(other, deque) else NotImplemented

    def __lt__(self, other: object) -> Any:
        return self._compare(other, "<")

    def __le__(self, other: object) -> Any:
        return self._compare(other, "<=")

    def __gt__(self, other: object) -> Any:
        return self._compare(other, ">")

    def __ge__(self, other: object) -> Any:
        return self._compare(other, ">=")

    def __repr__(self) -> str:
        limit = "" if self._limit is None else f", maxlen={self._limit}"
        return f"{type(self).__name__}({self._items!r}{limit})"
