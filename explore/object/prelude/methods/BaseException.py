from typing import Any

from _pinaka.native.core import allocate

__cause__ = None
__context__ = None
__suppress_context__ = False


def __new__(cls: type, /, *args: object, **keywords: object) -> Any:
    self = allocate(cls)
    self.args = args
    return self


def __init__(self: BaseException, /, *args: object) -> None:
    self.args = args


def with_traceback(self: BaseException, traceback: object, /) -> BaseException:
    return self


def add_note(self: BaseException, note: str, /) -> None:
    if not isinstance(note, str):
        raise TypeError("note must be a str")
    if not hasattr(self, "__notes__"):
        self.__notes__ = []
    self.__notes__.append(note)
