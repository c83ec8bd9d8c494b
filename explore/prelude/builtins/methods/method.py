# pinaka-file: includes=any_function

from typing import Any

from _pinaka.native.core import same_object


def __eq__(self: Any, other: Any, /) -> Any:
    if type(other) is not type(self):
        return NotImplemented
    return self.__self__ is other.__self__ and same_object(self.__func__, other.__func__)


def __ne__(self: Any, other: Any, /) -> Any:
    return not self == other if type(other) is type(self) else NotImplemented
