from typing import Any

from _pinaka.text import located


def __repr__(self: Any, /) -> str:
    return located(f"function {self.__qualname__}")
