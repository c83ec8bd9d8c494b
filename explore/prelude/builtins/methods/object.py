from typing import Any

from _pinaka.namespaces import class_names
from _pinaka.native.core import allocate, call_special, inherits, lookup, same_object


def __new__(cls: type, /, *args: object, **keywords: object) -> Any:
    if (args or keywords) and (_overrides(cls, "__new__") or not _overrides(cls, "__init__")):
        raise TypeError(f"{cls.__name__}() takes no arguments")
    if inherits(cls, BaseException):
        raise TypeError(f"object.__new__({cls.__name__}) is not safe")
    return allocate(cls)


def __init__(self: object, /, *args: object, **keywords: object) -> None:
    cls = type(self)
    if (args or keywords) and (_overrides(cls, "__init__") or not _overrides(cls, "__new__")):
        raise TypeError("object.__init__() takes exactly one argument")


def _overrides(cls: type, name: str) -> bool:
    return lookup(cls, name) is not lookup(object, name)


def __init_subclass__(cls: type, /) -> None:
    pass


def __eq__(self: object, other: object, /) -> Any:
    return True if same_object(self, other) else NotImplemented


def __ne__(self: object, other: object, /) -> Any:
    equal = call_special(self, "__eq__", other)
    return NotImplemented if equal is NotImplemented else not equal


def __lt__(self: object, other: object, /) -> Any:
    return NotImplemented


def __le__(self: object, other: object, /) -> Any:
    return NotImplemented


def __gt__(self: object, other: object, /) -> Any:
    return NotImplemented


def __ge__(self: object, other: object, /) -> Any:
    return NotImplemented


def __dir__(self: object, /) -> list[str]:
    inherited = class_names(type(self))
    return list(dict.fromkeys([*getattr(self, "__dict__", ()), *inherited]))


def __subclasshook__(cls: type, other: type, /) -> Any:
    return NotImplemented
