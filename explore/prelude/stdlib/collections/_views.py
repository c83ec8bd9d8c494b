"""The views of a `__dict__`. On CPython they are a dict's own."""

# pinaka-file: inexact-class

from collections.abc import ItemsView, Iterator, KeysView, ValuesView
from typing import Any


def _reversed(view: Any) -> Iterator[Any]:
    return reversed(list(view))


def _text(view: Any) -> str:
    return f"dict_{view._kind}({list(view)!r})"


class Keys(KeysView):  # type: ignore[type-arg]
    _kind, __reversed__, __repr__ = "keys", _reversed, _text


class Values(ValuesView):  # type: ignore[type-arg]
    _kind, __reversed__, __repr__ = "values", _reversed, _text


class Items(ItemsView):  # type: ignore[type-arg]
    _kind, __reversed__, __repr__ = "items", _reversed, _text
