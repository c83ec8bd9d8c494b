# pinaka-file: includes=any_set

from typing import Any

from _pinaka.hashing import hash_frozenset


def new(iterable: Any, /) -> frozenset[Any]:
    return frozenset(set(iterable))


def __hash__(self: frozenset[Any], /) -> Any:
    return hash_frozenset(self)
