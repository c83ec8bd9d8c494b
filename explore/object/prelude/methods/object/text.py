from _pinaka.native.core import call_special
from _pinaka.text import class_path, located


def __repr__(self: object, /) -> str:
    return located(f"{class_path(type(self))} object")


def __str__(self: object, /) -> object:
    return call_special(self, "__repr__")


def __format__(self: object, spec: str, /) -> str:
    if not isinstance(spec, str) or spec:
        raise TypeError(f"unsupported format string passed to {type(self).__name__}.__format__")
    return str(self)
