"""The view through which CPython lends a dict that must not change."""

from collections.abc import Iterator
from typing import Any

from _pinaka.native.core import make_alias, not_modelled


# pinaka: in-c own-module inexact-class
class mappingproxy:
    __module__ = "builtins"
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, mapping: dict[Any, Any]) -> None:
        if not isinstance(mapping, dict):
            not_modelled("a mappingproxy of what is no dict")
        self._table = mapping

    @classmethod
    def __init_subclass__(cls) -> None:
        raise TypeError("type 'mappingproxy' is not an acceptable base type")

    @classmethod
    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def __getitem__(self, key: object, /) -> Any:
        return self._table[key]

    def get(self, key: object, default: object = None, /) -> Any:
        return self._table.get(key, default)

    def __contains__(self, key: object, /) -> bool:
        return key in self._table

    def __len__(self) -> int:
        return len(self._table)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._table)

    def __reversed__(self) -> Iterator[Any]:
        return reversed(self._table)

    def keys(self) -> Any:
        return self._table.keys()

    def values(self) -> Any:
        return self._table.values()

    def items(self) -> Any:
        return self._table.items()

    def copy(self) -> dict[Any, Any]:
        return self._table.copy()

    def __or__(self, other: Any, /) -> Any:
        return self._table | other

    def __ror__(self, other: Any, /) -> Any:
        return other | self._table

    def __ior__(self, other: Any, /) -> Any:
        raise TypeError("a mappingproxy cannot be changed by |=")

    def __eq__(self, other: object, /) -> Any:
        return self._table == other

    def __ne__(self, other: object, /) -> Any:
        return self._table != other

    def __str__(self) -> str:
        return str(self._table)

    def __repr__(self) -> str:
        return f"mappingproxy({self._table!r})"
