from collections.abc import Iterable
from typing import Any

from _pinaka.native.core import MISSING, make_alias
from _pinaka.operators import contains_by_iteration
from _pinaka.sequences import compare_sequences, count_alike, index_within


def __class_getitem__(cls: type, key: object, /) -> Any:
    return make_alias(cls, key)


def __contains__(self: tuple[Any, ...], item: object, /) -> bool:
    return contains_by_iteration(self, item)


def index(self: tuple[Any, ...], item: object, start: int = 0, stop: int = MISSING, /) -> int:
    return index_within(self, item, start, stop)


def count(self: tuple[Any, ...], item: object, /) -> int:
    return count_alike(self, item)


def __eq__(self: tuple[Any, ...], other: object, /) -> Any:
    return compare_sequences(self, other, "==")


def __ne__(self: tuple[Any, ...], other: object, /) -> Any:
    return compare_sequences(self, other, "!=")


def __lt__(self: tuple[Any, ...], other: object, /) -> Any:
    return compare_sequences(self, other, "<")


def __le__(self: tuple[Any, ...], other: object, /) -> Any:
    return compare_sequences(self, other, "<=")


def __gt__(self: tuple[Any, ...], other: object, /) -> Any:
    return compare_sequences(self, other, ">")


def __ge__(self: tuple[Any, ...], other: object, /) -> Any:
    return compare_sequences(self, other, ">=")


def new(iterable: Iterable[Any], /) -> tuple[Any, ...]:
    return tuple(list(iterable))
