"""collections.deque, over a list. Its own names are private, so that a subclass may use any."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.core import make_alias
from _pinaka.native.text import verbatim
from _pinaka.operators import as_index, as_size
from _pinaka.sequences import compare_sequences, first_position
from _pinaka.text import guarded_repr, listed_reprs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any


# pinaka: inexact-class
class _deque_iterator:
    """No generator will do: once the deque has changed, each step raises, even after the last item."""

    __module__ = "collections"

    def __init__(self, items: Iterator[Any], is_stale: Callable[[], bool]) -> None:
        self._items = items
        self._is_stale = is_stale

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> Any:
        if self._is_stale():
            raise RuntimeError("deque mutated during iteration")
        return next(self._items)


# pinaka: sequence
class deque:
    __module__ = "collections"
    __slots__ = ("__changes", "__items", "__limit")
    __hash__ = None  # type: ignore[assignment]
    __items: list[Any]
    __limit: int | None
    __changes: int  # counts what stops an iterator

    def __new__(cls, /, *args: object, **keywords: object) -> Any:
        self = object.__new__(cls)
        self.__items, self.__limit, self.__changes = [], None, 0
        return self

    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        if maxlen is not None and not isinstance(maxlen, int):
            raise TypeError("an integer is required")
        maxlen = None if maxlen is None else as_size(maxlen)
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self.__limit = maxlen
        deque.clear(self)
        deque.extend(self, iterable)

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    @property
    def maxlen(self) -> int | None:
        return self.__limit

    def append(self, item: object, /) -> None:
        self.__items.append(item)
        self.__changes += 1
        if self.__limit is not None and len(self.__items) > self.__limit:
            del self.__items[0]

    def appendleft(self, item: object, /) -> None:
        self.__items.insert(0, item)
        self.__changes += 1
        if self.__limit is not None and len(self.__items) > self.__limit:
            del self.__items[-1]

    def pop(self) -> Any:
        if not self.__items:
            raise IndexError(verbatim("pop from an empty deque"))
        self.__changes += 1
        return self.__items.pop()

    def popleft(self) -> Any:
        if not self.__items:
            raise IndexError(verbatim("pop from an empty deque"))
        self.__changes += 1
        return self.__items.pop(0)

    def extend(self, iterable: Iterable[Any], /) -> None:
        if iterable is self or type(iterable) is deque:
            iterable = iterable.__items.copy()
        if self.__limit is None and (type(iterable) is list or type(iterable) is tuple):
            self.__changes += len(iterable)
            self.__items += iterable
            return
        for item in iterable:
            deque.append(self, item)

    def extendleft(self, iterable: Iterable[Any], /) -> None:
        for item in self.__items.copy() if iterable is self else iterable:
            deque.appendleft(self, item)

    def insert(self, index: int, item: object, /) -> None:
        index = as_index(index)
        if len(self.__items) == self.__limit:
            raise IndexError("deque already at its maximum size")
        self.__items.insert(index, item)
        self.__changes += 1

    def remove(self, item: object, /) -> None:
        at = first_position(self.__items, item)
        if at >= len(self.__items):
            raise ValueError("the item is not in deque")
        deque.__delitem__(self, at)

    def clear(self) -> None:
        self.__changes += len(self.__items)
        self.__items = []

    def rotate(self, steps: int = 1, /) -> None:
        steps, items = as_size(steps), self.__items
        if len(items) > 1:
            seam = -steps % len(items)
            self.__items = items[seam:] + items[:seam]
            self.__changes += 1

    def reverse(self) -> None:
        self.__items.reverse()

    def count(self, item: object, /) -> int:
        return self.__items.count(item)

    def index(self, item: object, /, *bounds: int) -> int:
        return self.__items.index(item, *bounds)

    def copy(self) -> Any:
        return type(self)(self) if self.__limit is None else type(self)(self, self.__limit)

    __copy__ = copy

    def __len__(self) -> int:
        return len(self.__items)

    def __contains__(self, item: object) -> bool:
        return item in self.__items

    def __getitem__(self, index: int) -> Any:
        return self.__items[as_index(index)]

    def __setitem__(self, index: int, item: object) -> None:
        self.__items[as_index(index)] = item

    def __delitem__(self, index: int) -> None:
        del self.__items[as_index(index)]
        self.__changes += 1

    def __iter__(self) -> Iterator[Any]:
        changes = self.__changes
        return _deque_iterator(iter(self.__items), lambda: self.__changes != changes)

    def __reversed__(self) -> Iterator[Any]:
        return self.__walk_back(reversed(self.__items), len(self.__items), self.__changes)

    def __walk_back(self, items: Iterator[Any], size: int, changes: int) -> Iterator[Any]:
        for _ in range(size):
            if self.__changes != changes:
                raise RuntimeError("deque mutated during iteration")
            yield next(items)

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
        times = as_index(times)
        repeated = self.__items * times
        if times != 1:
            deque.clear(self)
            deque.extend(self, repeated)
        return self

    def __compare(self, other: object, symbol: str) -> Any:
        if not isinstance(other, deque):
            return NotImplemented
        return compare_sequences(self.__items, other.__items, symbol)

    def __eq__(self, other: object) -> Any:
        return self.__items == other.__items if isinstance(other, deque) else NotImplemented

    def __lt__(self, other: object) -> Any:
        return self.__compare(other, "<")

    def __le__(self, other: object) -> Any:
        return self.__compare(other, "<=")

    def __gt__(self, other: object) -> Any:
        return self.__compare(other, ">")

    def __ge__(self, other: object) -> Any:
        return self.__compare(other, ">=")

    def __repr__(self) -> str:
        limit = "" if self.__limit is None else f", maxlen={self.__limit}"
        return guarded_repr(self, lambda _: f"{type(self).__name__}([{listed_reprs(self)}]{limit})", "[...]")
