from _pinaka.native.classes import set_own_field
from _pinaka.native.core import lookup

code = None


def __init__(self: SystemExit, /, *args: object) -> None:
    self.args = args
    if args and lookup(type(self), "code") is None:  # else a subclass hides it
        set_own_field(self, "code", args[0] if len(args) == 1 else args)
