from typing import Any


def __eq__(self: slice, other: object, /) -> Any:
    if type(other) is not slice:
        return NotImplemented
    return (self.start, self.stop, self.step) == (other.start, other.stop, other.step)


def __ne__(self: slice, other: object, /) -> Any:
    return not self == other if type(other) is slice else NotImplemented
