from collections.abc import Callable
from typing import Any

from _pinaka.native.core import bind_descriptor


def getter(self: property, function: Callable[..., Any], /) -> property:
    return property(function, self.fset, self.fdel)


def setter(self: property, function: Callable[..., Any], /) -> property:
    return property(self.fget, function, self.fdel)


def deleter(self: property, function: Callable[..., Any], /) -> property:
    return property(self.fget, self.fset, function)


def __set_name__(self: property, owner: type, name: str, /) -> None:
    pass


def __get__(self: property, obj: object, owner: object = None, /) -> Any:
    return self if obj is None else bind_descriptor(self, obj)


def __set__(self: property, obj: object, value: object, /) -> None:
    if self.fset is None:
        raise AttributeError("property has no setter")
    self.fset(obj, value)
