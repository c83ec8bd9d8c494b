"""The classes behind t-strings."""

from _pinaka.native.reflection import python_version
from _pinaka.templates import Interpolation as Interpolation
from _pinaka.templates import Template as Template

if python_version() < 14:
    raise ModuleNotFoundError("No module named 'string.templatelib'")


def convert(obj: object, /, conversion: str | None) -> object:
    if conversion is None:
        return obj
    if conversion not in ("a", "r", "s"):
        raise ValueError(f"invalid conversion specifier: {conversion}")
    return ascii(obj) if conversion == "a" else repr(obj) if conversion == "r" else str(obj)
