"""The values of t-strings."""

from collections.abc import Iterator
from typing import Any

from _pinaka.native.core import make_alias


def make_template(*parts: Any) -> Any:
    return Template(*[part if type(part) is str else Interpolation(*part) for part in parts])


# pinaka: in-c own-module
class Interpolation:
    __module__ = "string.templatelib"
    __match_args__ = ("value", "expression", "conversion", "format_spec")

    def __init__(self, value: object, expression: str = "", conversion: object = None, format_spec: str = "") -> None:
        if not (isinstance(expression, str) and isinstance(format_spec, str) and isinstance(conversion, str | None)):
            raise TypeError("Interpolation() takes its expression, conversion and format_spec as str")
        if conversion not in (None, "a", "r", "s"):
            raise ValueError("Interpolation() argument 'conversion' must be one of 's', 'a' or 'r'")
        self.value, self.expression, self.conversion, self.format_spec = value, expression, conversion, format_spec

    @classmethod
    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def __repr__(self) -> str:
        return f"Interpolation({self.value!r}, {self.expression!r}, {self.conversion!r}, {self.format_spec!r})"


# pinaka: in-c own-module
class Template:
    __module__ = "string.templatelib"

    def __init__(self, *parts: object) -> None:
        strings, interpolations = [""], []
        for part in parts:
            if isinstance(part, str):
                strings[-1] += part
            elif type(part) is Interpolation:
                strings.append("")
                interpolations.append(part)
            else:
                raise TypeError("Template.__new__ *args need to be of type 'str' or 'Interpolation'")
        self.strings, self.interpolations = tuple(strings), tuple(interpolations)

    @property
    def values(self) -> tuple[object, ...]:
        return tuple([interpolation.value for interpolation in self.interpolations])

    def __iter__(self) -> Iterator[Any]:
        for at in range(len(self.strings)):
            if self.strings[at]:
                yield self.strings[at]
            yield from self.interpolations[at : at + 1]

    def __add__(self, other: object) -> Any:
        return Template(*self, *other) if type(other) is Template else NotImplemented

    def __repr__(self) -> str:
        return f"Template(strings={self.strings!r}, interpolations={self.interpolations!r})"
