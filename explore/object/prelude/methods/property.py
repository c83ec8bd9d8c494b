from collections.abc import Callable
from typing import Any


def getter(self: property, function: Callable[..., Any], /) -> property:
    return property(function, self.fset, self.fdel)


def setter(self: property, function: Callable[..., Any], /) -> property:
    return property(self.fget, function, self.fdel)


def deleter(self: property, function: Callable[..., Any], /) -> property:
    return property(self.fget, self.fset, function)
