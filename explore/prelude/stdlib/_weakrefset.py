"""A set of weak references. Whatever counts its members asks each reference whether it is alive."""

# pinaka-file: interruptible

from __future__ import annotations

from _weakref import ref

from _pinaka.native.core import make_alias, not_modelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any


class WeakSet:
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, data: Iterable[Any] | None = None) -> None:
        self._references: list[Any] = []
        if data is not None:
            self.update(data)

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def __iter__(self) -> Iterator[Any]:
        return iter({reference() for reference in self._references})

    def __len__(self) -> int:
        return len([reference() for reference in self._references])

    def __contains__(self, item: object) -> bool:
        return place_of(item, self._references) >= 0 if is_referable(item) else False

    def __eq__(self, other: object) -> bool:
        not_modelled("an operator of a WeakSet")

    __lt__ = __le__ = __gt__ = __ge__ = __or__ = __and__ = __sub__ = __xor__ = __eq__

    def __repr__(self) -> str:
        not_modelled("the text of a WeakSet")

    def add(self, item: object) -> None:
        if place_of(item, self._references) < 0:
            self._references.append(ref(item))

    def update(self, other: Iterable[Any]) -> None:
        for item in other:
            self.add(item)

    def discard(self, item: object) -> None:
        at = place_of(item, self._references)
        if at >= 0:
            del self._references[at]

    def remove(self, item: object) -> None:
        if place_of(item, self._references) < 0:
            raise KeyError(ref(item))
        self.discard(item)

    def clear(self) -> None:
        self._references.clear()


def is_referable(item: object) -> bool:
    try:
        ref(item)
    except TypeError:
        return False
    return True


def place_of(item: object, references: list[Any]) -> int:
    """Where a reference to the item stands, or -1. One to another object matters only while that is alive."""
    ref(item)
    wanted = {item}
    for at, reference in enumerate(references):
        if reference._referent is item or (reference._referent in wanted and reference() is not None):
            return at
    return -1
