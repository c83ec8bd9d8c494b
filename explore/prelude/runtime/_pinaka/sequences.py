"""What lists and tuples share."""

from collections.abc import Sequence
from typing import Any

from _pinaka.native.core import MISSING, plain
from _pinaka.operators import alike, as_index


def first_position(items: Sequence[Any], item: object) -> int:
    """The position of item, or the length."""
    at = 0
    while at < len(items) and not alike(items[at], item):
        at += 1
    return at


def index_within(items: Sequence[Any], item: object, start: int, stop: int = MISSING) -> int:
    start, stop, _ = slice(as_index(start), None if stop is MISSING else as_index(stop)).indices(len(items))
    part = items[start:stop]
    at = first_position(part, item)
    if at >= len(part):
        raise ValueError("the item is not in the sequence")
    return start + at


def count_alike(items: Sequence[Any], item: object) -> int:
    total = 0
    for candidate in items:
        total += alike(candidate, item)
    return total


def deciding_pair(a: Sequence[Any], b: Sequence[Any]) -> tuple[Any, Any]:
    """The first items that differ, or else the lengths: they compare as the sequences do."""
    at = 0
    while at < len(a) and at < len(b):
        if not alike(a[at], b[at]):
            return a[at], b[at]
        at += 1
    return len(a), len(b)


def compare_sequences(a: Sequence[Any], b: object, symbol: str) -> Any:
    b = plain(b)
    if type(b) is not type(a) or not isinstance(b, (list, tuple)):
        return NotImplemented
    if symbol == "==" or symbol == "!=":
        return _equal(a, b) == (symbol == "==")
    left, right = deciding_pair(a, b)
    if symbol == "<":
        return left < right
    if symbol == "<=":
        return left <= right
    return left > right if symbol == ">" else left >= right


def _equal(a: Sequence[Any], b: Sequence[Any]) -> bool:
    same_length = len(a) == len(b)
    if not same_length and type(a) is list:  # tuples compare their items first
        return False
    for at in range(min(len(a), len(b))):
        if not alike(a[at], b[at]):
            return False
    return same_length


def sort_plainly(items: list[Any], keys: list[Any]) -> bool:
    """What the intrinsic of this name falls back on: it sorts only what needs no Python code and no fork."""
    return False
