"""The methods that the keys and the items of a dict share."""

from typing import Any

from _pinaka.native.containers import dict_items
from _pinaka.tables import compare_views, members, none_within, view_intersection

__hash__ = None


def isdisjoint(self: Any, other: Any, /) -> bool:
    return none_within(members(other), self)


def __and__(self: Any, other: Any, /) -> set[Any]:
    return view_intersection(self, other)


def __rand__(self: Any, other: Any, /) -> set[Any]:
    return view_intersection(self, other)


def __or__(self: Any, other: Any, /) -> set[Any]:
    return set(self).union(other)


def __ror__(self: Any, other: Any, /) -> set[Any]:
    return set(other).union(self)


def __sub__(self: Any, other: Any, /) -> set[Any]:
    return set(self).difference(other)


def __rsub__(self: Any, other: Any, /) -> set[Any]:
    return set(other).difference(self)


def __xor__(self: Any, other: Any, /) -> set[Any]:
    if type(self) is dict_items and type(other) is dict_items:  # equal items cancel before they are hashed
        return {item for a, b in ((self, other), (other, self)) for item in a if item not in b}
    return set(self).symmetric_difference(other)


def __rxor__(self: Any, other: Any, /) -> set[Any]:
    return set(other).symmetric_difference(self)


def __eq__(self: Any, other: object, /) -> Any:
    return compare_views(self, other, "==")


def __ne__(self: Any, other: object, /) -> Any:
    return compare_views(self, other, "!=")


def __lt__(self: Any, other: object, /) -> Any:
    return compare_views(self, other, "<")


def __le__(self: Any, other: object, /) -> Any:
    return compare_views(self, other, "<=")


def __gt__(self: Any, other: object, /) -> Any:
    return compare_views(self, other, ">")


def __ge__(self: Any, other: object, /) -> Any:
    return compare_views(self, other, ">=")
