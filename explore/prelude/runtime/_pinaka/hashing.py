"""Finding a key whose class defines __hash__ or __eq__.

A look-up needs to know only whether two hashes are equal, and that follows from the data that was
hashed. So while it runs a __hash__, hash() gives a HashCode that keeps the data. This is exact
for strings, whose hashes cannot be known, and spares the solver the arithmetic of the others.
"""

from typing import Any

from _pinaka.native.containers import (
    hashing_depth,
    keys_as_inserted,
    located_at,
    plain_hash,
    rivals,
)
from _pinaka.native.core import not_modelled, note, plain, same_object
from _pinaka.native.text import as_worded
from _pinaka.operators import alike


class HashCode:
    """The hash of some data."""

    def __init__(self, data: Any) -> None:
        self.data = data

    def _apply(self, method: str, other: Any) -> Any:
        if type(other) is HashCode and isinstance(other.data, int):
            other = plain_hash(other.data)
        if isinstance(self.data, int) and isinstance(other, int):
            return getattr(plain_hash(self.data), method)(other)
        if not isinstance(other, (int, HashCode)):
            not_modelled("this use of hash() inside __hash__")
        return HashCode((NotImplemented, method, self.data, _data(other)))

    def __add__(self, other: object) -> Any:
        return self._apply("__add__", other)

    def __radd__(self, other: object) -> Any:
        return self._apply("__radd__", other)

    def __sub__(self, other: object) -> Any:
        return self._apply("__sub__", other)

    def __mul__(self, other: object) -> Any:
        return self._apply("__mul__", other)

    def __rmul__(self, other: object) -> Any:
        return self._apply("__rmul__", other)

    def __xor__(self, other: object) -> Any:
        return self._apply("__xor__", other)

    def __rxor__(self, other: object) -> Any:
        return self._apply("__rxor__", other)

    def __and__(self, other: object) -> Any:
        return self._apply("__and__", other)

    def __or__(self, other: object) -> Any:
        return self._apply("__or__", other)

    def __mod__(self, other: object) -> Any:
        return self._apply("__mod__", other)

    def __lshift__(self, other: object) -> Any:
        return self._apply("__lshift__", other)

    def __rshift__(self, other: object) -> Any:
        return self._apply("__rshift__", other)

    def __hash__(self) -> Any:
        return self

    def __bool__(self) -> bool:
        not_modelled("this use of hash() inside __hash__")

    def __eq__(self, other: object) -> bool:
        not_modelled("this use of hash() inside __hash__")


def _data(code: Any) -> Any:
    return code.data if type(code) is HashCode else code


def hash_plainly(data: object) -> Any:
    return HashCode(data) if hashing_depth(0) else plain_hash(data)


def hash_tuple(items: tuple[Any, ...]) -> Any:
    return hash_plainly(tuple([_data(hash(item)) for item in items]))


def hash_frozenset(items: frozenset[Any]) -> Any:
    return hash_plainly(frozenset([_data(hash(item)) for item in keys_as_inserted(items)]))


def _hashed_data(key: object) -> Any:
    hashing_depth(1)
    try:
        return _data(hash(key))
    except TypeError as error:
        if "HashCode" in as_worded(str(error)):
            not_modelled("this use of hash() inside __hash__")
        raise
    finally:
        hashing_depth(-1)


def locate(table: object, key: object) -> Any:
    """Gives what a method of the dict or set takes in place of the key."""
    data = _hashed_data(key)
    for at, other, same_hash, apart in rivals(plain(table), key, data):
        if same_hash:
            if alike(other, key):
                return located_at(key, data, at)
        elif same_object(other, key):
            not_modelled("a key whose hash has changed")
        elif not apart and _may_equal(other, key):
            not_modelled("equal keys whose hashes may differ")
    note("keys that define __hash__ collide only if they hash the same data")
    return located_at(key, data, -1)


def _may_equal(a: object, b: object) -> bool:
    try:
        return bool(a == b)
    except Exception:
        return True
