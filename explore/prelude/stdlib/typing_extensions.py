"""The backport of `typing`. It has the names of every version, and they are the same objects."""

from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.classes import opaque
from _pinaka.native.core import not_modelled


def __getattr__(name: str) -> Any:
    if name == "Buffer":
        return import_module("collections.abc", 0).Buffer
    hints = import_module("_typing_hints", 0) if name in _NEWER else None
    return getattr(hints or import_module("typing", 0), name) if name[0] != "_" else opaque("typing_extensions." + name)


_NEWER = ("NoDefault", "ReadOnly", "TypeIs", "get_protocol_members", "is_protocol")


class Doc:
    def __init__(self, documentation: str, /) -> None:
        self.documentation = documentation


class deprecated:
    """Under the default filters its warning is only printed, so what it decorates acts as before."""

    def __init__(self, message: str, /, *, category: type | None = DeprecationWarning, stacklevel: int = 1) -> None:
        if not isinstance(message, str):
            raise TypeError("Expected an object of type str for 'message'")
        self.message, self.category, self.stacklevel = message, category, stacklevel

    def __call__(self, arg: Any, /) -> Any:
        if not callable(arg):
            raise TypeError("@deprecated decorator with non-None category must be applied to a class or callable")
        arg.__deprecated__ = self.message
        if isinstance(arg, type) or self.category is None:
            return arg
        if type(arg).__name__ != "function":
            not_modelled("@deprecated on what is no function or class")

        @import_module("functools", 0).wraps(arg)  # type: ignore[untyped-decorator]
        def wrapper(*args: object, **kwargs: object) -> Any:
            import_module("warnings", 0).warn(self.message, category=self.category, stacklevel=self.stacklevel + 1)
            return arg(*args, **kwargs)

        return wrapper
