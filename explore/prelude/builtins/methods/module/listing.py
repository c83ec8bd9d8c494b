from typing import Any

from _pinaka.native.core import is_opaque, not_modelled


def __dir__(self: Any, /) -> Any:
    if is_opaque(self.__dict__):
        not_modelled("dir() of a library's module")
    names = self.__dict__.copy()
    return names["__dir__"]() if "__dir__" in names else list(names)
