"""collections.Counter."""

from __future__ import annotations

from _pinaka.native.core import not_modelled, plain
from _pinaka.operators import choose
from _pinaka.tables import acts_as_mapping

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


def _is_mapping(source: object) -> bool:
    if isinstance(source, dict):
        return True
    if not acts_as_mapping(source, "items"):
        return False
    from collections.abc import Mapping

    return isinstance(source, Mapping)


def _total(a: Any, b: Any) -> Any:
    if type(b) is bool:  # it stays one where only the right side has the item
        not_modelled("adding a Counter that counts in bools")
    return a + b


def _larger(a: Any, b: Any) -> Any:
    return choose(a < b, b, a)


def _smaller(a: Any, b: Any) -> Any:
    return choose(a < b, a, b)


# pinaka: interruptible
class Counter(dict):  # type: ignore[type-arg]
    __module__ = "collections"

    def __init__(self, source: Any = None, /, **keywords: object) -> None:
        self.update(source, **keywords)

    def __missing__(self, key: object) -> int:
        return 0

    def __delitem__(self, key: object) -> None:
        dict.pop(self, key, None)

    @classmethod
    def fromkeys(cls, iterable: object, v: object = None) -> Any:
        raise NotImplementedError("a Counter is made by Counter(iterable)")

    def update(self, source: Any = None, /, **keywords: object) -> None:
        counts = plain(self) if type(self) is Counter else self
        if source is None:
            pass
        elif not _is_mapping(source):
            for item in source:
                counts[item] = counts.get(item, 0) + 1
        elif self:
            for item, count in source.items():
                counts[item] = count + counts.get(item, 0)
        else:
            dict.update(self, source)
        if keywords:
            self.update(keywords)

    def subtract(self, source: Any = None, /, **keywords: object) -> None:
        if source is not None:
            for item, count in source.items() if _is_mapping(source) else ((item, 1) for item in source):
                self[item] = self.get(item, 0) - count
        if keywords:
            self.subtract(keywords)

    def total(self) -> Any:
        return sum(self.values())

    def most_common(self, n: int | None = None) -> list[tuple[Any, Any]]:
        if n is None:
            return sorted(self.items(), key=lambda pair: pair[1], reverse=True)
        from heapq import nlargest

        return nlargest(n, self.items(), key=lambda pair: pair[1])

    def elements(self) -> Iterator[Any]:
        return (item for item, count in self.items() for _ in range(count))

    def copy(self) -> Any:
        return type(self)(self)

    __copy__ = copy

    def __pairs(self, other: Any) -> Iterator[tuple[Any, Any]]:
        return ((self[item], other[item]) for counter in (self, other) for item in counter)

    def __eq__(self, other: object) -> Any:
        return all(a == b for a, b in self.__pairs(other)) if isinstance(other, Counter) else NotImplemented

    def __ne__(self, other: object) -> Any:
        return not self == other if isinstance(other, Counter) else NotImplemented

    def __le__(self, other: object) -> Any:
        return all(a <= b for a, b in self.__pairs(other)) if isinstance(other, Counter) else NotImplemented

    def __ge__(self, other: object) -> Any:
        return all(a >= b for a, b in self.__pairs(other)) if isinstance(other, Counter) else NotImplemented

    def __lt__(self, other: object) -> Any:
        return self <= other and self != other if isinstance(other, Counter) else NotImplemented

    def __gt__(self, other: object) -> Any:
        return self >= other and self != other if isinstance(other, Counter) else NotImplemented

    def __combined(self, other: object, combine: Callable[[Any, Any], Any]) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        return Counter(self).__combine(other, combine)

    def __combine(self, other: Any, combine: Callable[[Any, Any], Any]) -> Any:
        """Combines the counts of each item in place, and keeps the positive ones."""
        for item in {**self, **dict(other.items())}:
            count = combine(self[item], other.get(item, 0))
            if count > 0:
                self[item] = count
            else:
                del self[item]
        return self

    def __add__(self, other: object) -> Any:
        return self.__combined(other, _total)

    def __sub__(self, other: object) -> Any:
        return self.__combined(other, lambda a, b: a - b)

    def __or__(self, other: object) -> Any:
        return self.__combined(other, _larger)

    def __and__(self, other: Any) -> Any:
        return self.__combined(other, _smaller)

    def __iadd__(self, other: object) -> Any:
        return self.__combine(other, lambda a, b: a + b)

    def __isub__(self, other: object) -> Any:
        return self.__combine(other, lambda a, b: a - b)

    def __ior__(self, other: object) -> Any:
        return self.__combine(other, _larger)

    def __iand__(self, other: Any) -> Any:
        return self.__combine({item: other[item] for item in self}, lambda a, b: _smaller(b, a))

    def __pos__(self) -> Any:
        return Counter({item: count for item, count in self.items() if count > 0})

    def __neg__(self) -> Any:
        return Counter({item: 0 - count for item, count in self.items() if count < 0})

    def __repr__(self) -> str:
        if not self:
            return f"{type(self).__name__}()"
        try:
            shown = dict(self.most_common())
        except TypeError:
            shown = plain(self)
        return f"{type(self).__name__}({shown!r})"
