from _pinaka.native.core import call_special, is_library
from _pinaka.native.text import unknown_text
from _pinaka.text import class_path, located


def __repr__(self: object, /) -> str:
    if is_library(type(self)) and type(self) is not object:
        return unknown_text(f"the repr of a {type(self).__name__}")
    return located(f"{class_path(type(self))} object")


def __str__(self: object, /) -> object:
    return call_special(self, "__repr__")


def __format__(self: object, spec: str, /) -> str:
    if not isinstance(spec, str) or spec:
        raise TypeError(f"unsupported format string passed to {type(self).__name__}.__format__")
    return str(self)
