"""Frames, as far as a warning or a log needs them: they can be walked and passed on, and say nothing of their place."""

from typing import Any

from _pinaka.dynamic import code
from _pinaka.native.classes import opaque
from _pinaka.native.core import not_modelled
from _pinaka.native.reflection import function_frames


# pinaka: in-c final inexact-identity own-module
class frame:
    __module__ = "builtins"
    _above: int  # how many more frames there are for certain

    @property
    def f_back(self) -> Any:
        return _frame_below(self._above - 1)

    @property
    def f_code(self) -> Any:
        return code()

    @property
    def f_lineno(self) -> Any:
        return opaque("the line of a frame")


# pinaka: in-c own-module
class traceback:
    """A class to test against, and what `__exit__` is given. An exception's own traceback is opaque."""

    __module__ = "builtins"

    def __init__(self, *args: object, **keywords: object) -> None:
        if args or keywords:
            not_modelled("making a traceback")


def _frame_below(above: int) -> frame:
    if above < 0:
        not_modelled("the frames of the entry point's callers")
    made = frame()
    made._above = above
    return made


# pinaka: in-c
def get_frame(depth: int = 0, /) -> frame:
    if type(depth) is not int:
        not_modelled("such a depth of a frame")
    return _frame_below(function_frames() - max(depth, 0))
