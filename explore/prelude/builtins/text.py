"""The builtins that give an object's text, where Go does not settle it."""

from _pinaka.native.core import plain
from _pinaka.native.text import escape_beyond_ascii
from _pinaka.text import text_from


def repr(obj: object, /) -> str:
    return text_from(obj, "__repr__")


def ascii(obj: object, /) -> str:
    return escape_beyond_ascii(plain(repr(obj)))


def format(value: object, spec: str = "", /) -> str:
    return text_from(value, "__format__", spec)
