from typing import Any

from _pinaka.exception_groups import group_field, leaf_test, split_group
from _pinaka.native.classes import set_own_field
from _pinaka.native.core import allocate, not_modelled


def __new__(cls: type, /, *args: Any, **keywords: object) -> Any:
    if len(args) != 2:
        raise TypeError("BaseExceptionGroup.__new__() takes exactly 2 arguments")
    if not isinstance(args[0], str):
        raise TypeError(f"BaseExceptionGroup.__new__() argument 1 must be str, not {type(args[0]).__name__}")
    if type(args[1]) is not list and type(args[1]) is not tuple:
        not_modelled(f"an exception group made of a {type(args[1]).__name__}")
    members = tuple(args[1])
    if not members or not all([isinstance(member, BaseException) for member in members]):
        raise ValueError("second argument (exceptions) must be a non-empty sequence of exceptions")
    if all([isinstance(member, Exception) for member in members]):
        cls = ExceptionGroup if cls is BaseExceptionGroup else cls
    elif issubclass(cls, Exception):
        raise TypeError("Cannot nest BaseExceptions in an ExceptionGroup")
    self = allocate(cls)
    self.args = args
    set_own_field(self, ".message", args[0])
    set_own_field(self, ".exceptions", members)
    return self


@property  # type: ignore[misc]
def message(self: BaseException) -> Any:
    return group_field(self, ".message")


@property  # type: ignore[misc]
def exceptions(self: BaseException) -> Any:
    return group_field(self, ".exceptions")


def __str__(self: BaseException, /) -> str:
    count = len(group_field(self, ".exceptions"))
    return f"{group_field(self, '.message')!s} ({count} sub-exception{'s' if count > 1 else ''})"


def derive(self: BaseException, members: Any, /) -> Any:
    return BaseExceptionGroup(group_field(self, ".message"), members)


def split(self: BaseException, condition: object, /) -> Any:
    return split_group(self, leaf_test(condition), True)


def subgroup(self: BaseException, condition: object, /) -> Any:
    return split_group(self, leaf_test(condition), False)[0]
