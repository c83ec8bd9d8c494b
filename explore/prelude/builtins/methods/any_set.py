"""The methods that set and frozenset share.

Each result is built in the steps that CPython takes where that decides its order (set_order.go),
or which of two equal items it holds.
"""

from typing import Any

from _pinaka.hashing import locate
from _pinaka.native.containers import keys_as_inserted, some_combination
from _pinaka.native.core import make_alias, plain
from _pinaka.native.paths import is_known
from _pinaka.native.text import is_known_text
from _pinaka.tables import has_keys, is_set, members, none_within, same_keys, share_no_key


def __class_getitem__(cls: type, key: object, /) -> Any:
    return make_alias(cls, key)


def __contains__(self: Any, item: object, /) -> bool:
    return locate(self, frozenset(item) if type(item) is set else item) in self


def _like(model: Any, made: set[Any]) -> Any:
    return made if type(model) is set else frozenset(made)


def _as_set(iterable: Any) -> Any:
    return plain(iterable) if is_set(iterable) else set(iterable)


def _approximation(self: Any, operator: str, others: tuple[Any, ...]) -> set[Any] | None:
    return some_combination(self, operator, plain(others[0])) if len(others) == 1 and is_set(others[0]) else None


def copy(self: Any, /) -> Any:
    return type(self)(self)


def union(self: Any, /, *others: Any) -> Any:
    if (approximation := _approximation(self, "|", others)) is not None:
        return _like(self, approximation)
    made = set(self)
    made.update(*others)
    return _like(self, made)


def intersection(self: Any, /, *others: Any) -> Any:
    if (approximation := _approximation(self, "&", others)) is not None:
        return _like(self, approximation)
    made = set(self)
    for other in others:
        probed = made
        if is_set(other) and len(plain(other)) > len(made):
            probed, other = plain(other), made
        made = set()
        for item in members(other):
            if type(item) is set:
                raise TypeError("unhashable type: 'set'")
            if item in probed:
                made.add(item)
    return _like(self, made)


def difference(self: Any, /, *others: Any) -> Any:
    if (approximation := _approximation(self, "-", others)) is not None:
        return _like(self, approximation)
    made = set(self)
    made.difference_update(*others)
    return _like(self, made)


def symmetric_difference(self: Any, other: Any, /) -> Any:
    made = set(self)
    made.symmetric_difference_update(_as_set(other).copy())
    return _like(self, made)


def issubset(self: Any, other: Any, /) -> bool:
    return has_keys(_as_set(other), self)


def _characters(self: Any) -> str | None:
    """The characters in a set, if it holds nothing but known text."""
    if not is_known(len(plain(self))):
        return None
    keys = list(keys_as_inserted(plain(self)))
    if not all([type(key) is str and is_known_text(key) for key in keys]):
        return None
    return "".join([key for key in keys if len(key) == 1])


def issuperset(self: Any, other: Any, /) -> bool:
    if is_set(other):
        return has_keys(self, plain(other))
    if type(other) is str and not is_known_text(other) and (characters := _characters(self)) is not None:
        return len(other.lstrip(characters)) <= 0  # one condition, where the loop takes a path for each length
    for item in other:
        if type(item) is set:
            raise TypeError("unhashable type: 'set'")
        if item not in self:
            return False
    return True


def isdisjoint(self: Any, other: Any, /) -> bool:
    return share_no_key(self, plain(other)) if is_set(other) else none_within(other, self)


def __or__(self: Any, other: object, /) -> Any:
    return union(self, other) if is_set(other) else NotImplemented


def __and__(self: Any, other: object, /) -> Any:
    return intersection(self, other) if is_set(other) else NotImplemented


def __sub__(self: Any, other: object, /) -> Any:
    return difference(self, other) if is_set(other) else NotImplemented


def __xor__(self: Any, other: object, /) -> Any:
    return symmetric_difference(self, other) if is_set(other) else NotImplemented


def __ror__(self: Any, other: object, /) -> Any:
    return union(plain(other), self) if is_set(other) else NotImplemented


def __rand__(self: Any, other: object, /) -> Any:
    return intersection(plain(other), self) if is_set(other) else NotImplemented


def __rsub__(self: Any, other: object, /) -> Any:
    return difference(plain(other), self) if is_set(other) else NotImplemented


def __rxor__(self: Any, other: object, /) -> Any:
    return symmetric_difference(plain(other), self) if is_set(other) else NotImplemented


def __eq__(self: Any, other: object, /) -> Any:
    return same_keys(self, plain(other)) if is_set(other) else NotImplemented


def __ne__(self: Any, other: object, /) -> Any:
    return not same_keys(self, plain(other)) if is_set(other) else NotImplemented


def __le__(self: Any, other: object, /) -> Any:
    if not is_set(other):
        return NotImplemented
    return (len(self) <= len(plain(other))) & has_keys(plain(other), self)


def __lt__(self: Any, other: object, /) -> Any:
    if not is_set(other):
        return NotImplemented
    return (len(self) < len(plain(other))) & has_keys(plain(other), self)


def __ge__(self: Any, other: object, /) -> Any:
    return __le__(plain(other), self) if is_set(other) else NotImplemented


def __gt__(self: Any, other: object, /) -> Any:
    return __lt__(plain(other), self) if is_set(other) else NotImplemented
