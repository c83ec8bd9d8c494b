from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.core import UnionType, make_alias, not_modelled


def __getitem__(self: Any, key: object, /) -> Any:
    if all([isinstance(member, type) for member in self.__args__]):
        not_modelled("a subscript of a union that has no type variable")
    return make_alias(self, key)


def __eq__(self: Any, other: Any, /) -> Any:
    if type(other) is not UnionType:
        return NotImplemented
    ours, theirs = self.__args__, other.__args__
    return all([member in theirs for member in ours]) and all([member in ours for member in theirs])


def __ne__(self: Any, other: object, /) -> Any:
    return not self == other if type(other) is UnionType else NotImplemented


def __repr__(self: Any, /) -> Any:
    return import_module("_typing_hints", 0).text_of(self)


@property  # type: ignore[misc]
def __module__(self: Any) -> Any:
    return import_module("_typing_hints", 0).module_of_union(self)
