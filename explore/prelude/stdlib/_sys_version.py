"""sys.version, of which only the start is known. Whatever reads further cuts the path."""

from typing import Any

from _pinaka.native.core import not_modelled, wrap
from _pinaka.native.interpreter import unreadable_text
from _pinaka.native.reflection import python_version

_START = f"3.{python_version()}."
_REST = "the rest of sys.version"


def _stand_in(other: object) -> str:
    """Some text that compares with the other as the version does."""
    if type(other) is not str or (len(other) > len(_START) and other.startswith(_START)):
        not_modelled(_REST)
    return _START + "0"


# pinaka: in-c final inexact-class
class _Version(str):
    def __lt__(self, other: Any) -> bool:
        return bool(_stand_in(other) < other)

    def __ge__(self, other: Any) -> bool:
        return not self < other

    __le__, __gt__ = __lt__, __ge__  # it equals nothing that is so short

    def __getitem__(self, key: Any) -> str:
        first, last = (key.start or 0, key.stop) if type(key) is slice and key.step is None else (key, key)
        if type(first) is not int or type(last) is not int or first < 0 or not 0 <= last < len(_START):
            not_modelled(_REST)
        return _START[key]

    def startswith(self, prefix: Any) -> bool:  # type: ignore[override]
        return _stand_in(prefix).startswith(prefix)


version = wrap(_Version, unreadable_text(_REST))
