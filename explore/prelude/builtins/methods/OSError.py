from typing import Any

from _pinaka.native.core import allocate, lookup, not_modelled


def __new__(cls: type, /, *args: object, **keywords: object) -> Any:
    """Unlike other exceptions, it leaves the arguments to a subclass's own __init__."""
    self = allocate(cls)
    self.args = () if _inherits(cls, "__new__") and not _inherits(cls, "__init__") else args
    return self


def _inherits(cls: type, name: str) -> bool:
    return lookup(cls, name) is lookup(OSError, name)


def __init__(self: OSError, /, *args: object) -> None:
    if len(args) > 1 or not _inherits(type(self), "__new__"):
        not_modelled("OSError with these arguments")
    self.args = args
