"""Rewriting a string one character at a time."""

from typing import Any

from _pinaka.native.core import MISSING, plain
from _pinaka.operators import as_c_int


def expandtabs(self: str, /, tabsize: int = 8) -> str:
    tabsize = as_c_int(tabsize)
    pieces = self.split("\t")
    text = pieces[0]
    for piece in pieces[1:]:
        if tabsize > 0:
            column = len(text) - 1 - max(text.rfind("\n"), text.rfind("\r"))
            text += " " * (tabsize - column % tabsize)
        text += piece
    return text


def translate(self: str, table: Any, /) -> str:
    text = ""
    for character in self:
        text += _translation(character, table)
    return text


def _translation(character: str, table: Any) -> str:
    try:
        entry = plain(table[ord(character)])
    except LookupError:
        return character
    if entry is None:
        return ""
    if isinstance(entry, str):
        return entry
    if not isinstance(entry, int):
        raise TypeError("character mapping must return integer, None or str")
    if not 0 <= entry < 0x110000:
        raise ValueError("character mapping must be in range(0x110000)")
    return chr(entry)


def maketrans(x: Any, y: Any = MISSING, deleted: Any = "", /) -> dict[int, Any]:
    if y is MISSING:
        if type(x) is not dict:
            raise TypeError("if you give only one argument to maketrans it must be a dict")
        return {_table_key(key): x[key] for key in x}
    if not (isinstance(x, str) and isinstance(y, str) and isinstance(deleted, str)):
        raise TypeError("the arguments of maketrans must be strings")
    if len(x) != len(y):
        raise ValueError("the first two maketrans arguments must have equal length")
    table: dict[int, Any] = {ord(x[at]): ord(y[at]) for at in range(len(x))}
    for character in deleted:
        table[ord(character)] = None
    return table


def _table_key(key: object) -> int:
    if isinstance(key, int):
        return key
    if not isinstance(key, str):
        raise TypeError("keys in translate table must be strings or integers")
    if len(key) != 1:
        raise ValueError("string keys in translate table must be of length 1")
    return ord(key)
