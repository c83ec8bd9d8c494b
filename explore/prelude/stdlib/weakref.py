"""The weak containers. See _weakref for when an entry counts as alive."""

# pinaka-file: interruptible

from __future__ import annotations

from _weakref import ReferenceType as ReferenceType
from _weakref import ref
from _weakrefset import WeakSet as WeakSet
from _weakrefset import is_referable, place_of  # type: ignore[attr-defined]
from collections.abc import Iterator, MutableMapping
from typing import Any

from _pinaka.native.core import not_modelled


class WeakValueDictionary(MutableMapping):  # type: ignore[type-arg]
    def __init__(self, other: Any = (), /, **more: object) -> None:
        self._references: dict[Any, Any] = {}
        self.update(other, **more)

    def __getitem__(self, key: object) -> Any:
        return self._references[key]()

    def __setitem__(self, key: object, value: object) -> None:
        self._references[key] = ref(value)

    def __delitem__(self, key: object) -> None:
        self[key]
        del self._references[key]

    def __iter__(self) -> Iterator[Any]:
        for key, reference in self._references.items():
            reference()
            yield key

    def __len__(self) -> int:
        return len([reference() for reference in self._references.values()])

    def items(self) -> Any:
        return ((key, self[key]) for key in self)

    def keys(self) -> Any:
        return iter(self)

    def values(self) -> Any:
        return (self[key] for key in self)

    def popitem(self) -> Any:
        not_modelled("popitem() of a weak dictionary")

    def __or__(self, other: object) -> Any:
        not_modelled("the union of weak dictionaries")

    __ror__ = __or__

    def __repr__(self) -> str:
        not_modelled("the text of a weak dictionary")


class WeakKeyDictionary(MutableMapping):  # type: ignore[type-arg]
    def __init__(self, dict: Any = None) -> None:
        self._references: list[Any] = []
        self._values: list[Any] = []
        if dict is not None:
            self.update(dict)

    def _place(self, key: object) -> int:
        at: int = place_of(key, self._references)
        if at < 0:
            raise KeyError(ref(key))
        return at

    def __getitem__(self, key: object) -> Any:
        return self._values[self._place(key)]

    def __setitem__(self, key: object, value: object) -> None:
        at = place_of(key, self._references)
        if at >= 0:
            self._values[at] = value
        else:
            self._references.append(ref(key))
            self._values.append(value)

    def __delitem__(self, key: object) -> None:
        at = self._place(key)
        del self._references[at], self._values[at]

    def __contains__(self, key: object) -> bool:
        return bool(is_referable(key) and place_of(key, self._references) >= 0)

    def __iter__(self) -> Iterator[Any]:
        size = len(self._references)
        for reference in self._references.copy():
            yield reference()
            if len(self._references) != size:
                not_modelled("changing a weak dictionary while iterating over it")

    def __len__(self) -> int:
        return len([reference() for reference in self._references])

    items, keys, values = WeakValueDictionary.items, WeakValueDictionary.keys, WeakValueDictionary.values
    __or__ = __ror__ = WeakValueDictionary.__or__
    popitem, __repr__ = WeakValueDictionary.popitem, WeakValueDictionary.__repr__
