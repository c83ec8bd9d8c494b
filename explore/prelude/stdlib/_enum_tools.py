"""The decorators of `enum`, and the constants that they take."""

from enum import Enum, EnumType, Flag, StrEnum, auto, unique
from typing import Any

from _pinaka.native.core import class_members, not_modelled
from _pinaka.native.reflection import module_of

__all__ = [
    "CONFORM", "CONTINUOUS", "EJECT", "EnumCheck", "FlagBoundary", "KEEP", "NAMED_FLAGS", "STRICT", "UNIQUE",
    "_simple_enum", "global_enum", "verify",
]  # fmt: skip


class FlagBoundary(StrEnum):
    STRICT = auto()
    CONFORM = auto()
    EJECT = auto()
    KEEP = auto()


class EnumCheck(StrEnum):
    CONTINUOUS = "no skipped integer values"
    NAMED_FLAGS = "multi-flag aliases may not contain unnamed flags"
    UNIQUE = "one name per value"


STRICT, CONFORM, EJECT, KEEP = FlagBoundary
CONTINUOUS, NAMED_FLAGS, UNIQUE = EnumCheck


class verify:
    def __init__(self, *checks: EnumCheck) -> None:
        self.checks = checks

    def __call__(self, enumeration: Any) -> Any:
        if UNIQUE in self.checks:
            unique(enumeration)
        if CONTINUOUS in self.checks or NAMED_FLAGS in self.checks:
            if issubclass(enumeration, Flag) or NAMED_FLAGS in self.checks:
                not_modelled("verify() of flags")
            values = [member.value for member in enumeration]
            if len(values) > 1 and max(values) - min(values) >= len(values):
                raise ValueError("the enumeration skips some values")
        return enumeration


def global_enum(cls: Any, update_str: bool = False) -> Any:
    def shown(self: object) -> str:
        not_modelled("the text of a member that is also a global")

    cls.__repr__ = shown
    if update_str or not issubclass(cls, (int, str)):
        cls.__str__ = shown
    module_of(cls).__dict__.update(cls._member_map_)
    return cls


def _simple_enum(etype: Any = Enum, *, boundary: object = None, use_args: object = None) -> Any:
    """The standard library makes an enumeration of a plain class by this."""

    def convert(plain: type) -> Any:
        body = EnumType.__prepare__(plain.__name__, (etype,))
        for name, value in class_members(plain).items():
            body[name] = value
        return type(etype)(plain.__name__, (etype,), body, boundary=boundary)

    return convert
