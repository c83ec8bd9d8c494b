from _pinaka.native.classes import set_own_field
from _pinaka.native.core import lookup

value = None


def __init__(self: StopIteration, /, *args: object) -> None:
    self.args = args
    if lookup(type(self), "value") is None:  # else a subclass hides it
        set_own_field(self, "value", args[0] if args else None)
