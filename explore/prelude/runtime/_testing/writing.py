"""Writes the values of a concrete run as Python, for a finding. It calls none of the user's code."""

from __future__ import annotations

from _pinaka.native.core import is_opaque, own_fields
from _pinaka.native.outside import is_concrete_run
from _pinaka.native.testing import literal_of, record_for_test

from . import derives, has, run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCALARS = (int, bool, float, complex, str, bytes, type(None), range, slice)
_DEEPEST = 20


class _Writer:
    def __init__(self) -> None:
        self.is_exact = True
        self.depth = 0

    def write(self, value: Any) -> str:
        if is_opaque(value) or self.depth > _DEEPEST:
            return self.inexact("...")
        self.depth += 1
        text = self.container(value) or self.single(value)
        self.depth -= 1
        return text

    def inexact(self, text: str) -> str:
        self.is_exact = False
        return text

    def container(self, value: Any) -> str:
        kind = type(value)
        if kind is list:
            return "[" + self.items(value) + "]"
        if kind is tuple:
            return "(" + self.items(value) + ("," if len(value) == 1 else "") + ")"
        if kind is dict:
            return "{" + ", ".join([self.write(key) + ": " + self.write(item) for key, item in value.items()]) + "}"
        return ""

    def items(self, values: Any) -> str:
        return ", ".join([self.write(item) for item in values])

    def keywords(self, values: dict[str, Any]) -> str:
        return ", ".join([name + "=" + self.write(item) for name, item in values.items()])

    def single(self, value: Any) -> str:
        kind = type(value)
        if kind in _SCALARS or kind is set or kind is frozenset:  # to go through a set would fix its order
            text, is_exact = literal_of(value)
            return text if is_exact else self.inexact(text)
        if run.name_of(value):
            return run.name_of(value)
        name = run.name_of(kind)
        return (name and self.instance(value, name)) or self.inexact(f"<{kind.__name__}>")

    def of_datetime(self, value: Any, name: str) -> str:
        if type(value).__name__ == "timezone":
            return f"{name}({self.write(value.utcoffset(None))})"
        if type(value).__name__ in ("datetime", "time") and value.tzinfo is not None:
            return f"{self.write(value.replace(tzinfo=None))}.replace(tzinfo={self.write(value.tzinfo)})"
        return name + "(" + repr(value).partition("(")[2]

    def instance(self, value: Any, name: str) -> str:
        kind = type(value)
        if kind.__module__ == "datetime":
            return self.of_datetime(value, name)
        if kind.__module__ in ("decimal", "uuid", "fractions"):
            return f"{name}('{value}')"
        if derives(kind, "enum", "Enum") and value._name_ in kind.__members__:
            return f"{name}.{value._name_}"
        if isinstance(value, tuple) and has(kind, "_fields"):
            return f"{name}({self.items(value)})"
        if kind.__module__ == "builtins":
            return ""
        fields = _Writer()
        fields.depth = self.depth
        state = fields.keywords(own_fields(value))
        for built, call, earlier in run.built:
            if built is value and earlier == state:
                return call
        if fields.is_exact and _is_plain_dataclass(value):
            return f"{name}({state})"
        return self.inexact(f"<{name} {state}>")


def _is_plain_dataclass(value: Any) -> bool:
    kind = type(value)
    if not has(kind, "__dataclass_fields__") or has(kind, "__post_init__"):
        return False
    return list(own_fields(value)) == [name for name, field in kind.__dataclass_fields__.items() if field.init]


def record(kind: str, name: str, value: object) -> None:
    if is_concrete_run():
        writer = _Writer()
        record_for_test(kind, name, writer.write(value))
        if kind == "generated" and not writer.is_exact:
            record_for_test("inexact", name, "")


def remember_call(result: Any, target: object, args: list[Any], keywords: dict[str, Any]) -> None:
    """Lets an object be written as the call that made it, as long as it does not change."""
    if is_concrete_run() and not is_opaque(result) and type(result).__module__ != "builtins" and run.name_of(target):
        writer = _Writer()
        arguments = ", ".join([text for text in (writer.items(args), writer.keywords(keywords)) if text])
        if writer.is_exact:
            run.built.append((result, f"{run.name_of(target)}({arguments})", writer.keywords(own_fields(result))))
