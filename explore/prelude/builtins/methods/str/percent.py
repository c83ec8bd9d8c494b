"""The % operator, which puts each conversion in the terms of format()."""

from typing import Any

from _pinaka.native.core import MISSING, lookup, plain
from _pinaka.native.text import concretized
from _pinaka.operators import as_index
from _pinaka.text import format_value


def __mod__(self: str, values: Any, /) -> str:
    template = _Template(concretized(self, "a symbolic template"), values)
    text = ""
    while True:
        literal, percent, template.rest = template.rest.partition("%")
        text += literal
        if not percent:
            break
        text += template.take("%") or template.conversion()
    if template.pending and template.mapping is MISSING:
        raise TypeError("not all arguments converted during string formatting")
    return text


def __rmod__(self: str, template: object, /) -> Any:
    return __mod__(template, self) if isinstance(template, str) else NotImplemented


class _Template:
    def __init__(self, text: str, values: Any) -> None:
        self.rest = text
        self.pending = plain(values) if isinstance(values, tuple) else (values,)
        subscriptable = lookup(type(values), "__getitem__") is not MISSING
        self.mapping = values if subscriptable and not isinstance(values, (tuple, str)) else MISSING

    def take(self, mark: str) -> str:
        if not self.rest.startswith(mark):
            return ""
        self.rest = self.rest[1:]
        return mark

    def take_run(self, marks: str) -> str:
        rest = self.rest.lstrip(marks)
        run, self.rest = self.rest[: len(self.rest) - len(rest)], rest
        return run

    def argument(self) -> Any:
        if not self.pending:
            raise TypeError("not enough arguments for format string")
        value, self.pending = self.pending[0], self.pending[1:]
        return value

    def number(self) -> int:
        if not self.take("*"):
            return int(self.take_run("0123456789") or "0")
        value = self.argument()
        if not isinstance(value, int):
            raise TypeError("* wants int")
        return int.__index__(value)

    def look_up(self) -> None:
        if self.mapping is MISSING:
            raise TypeError("format requires a mapping")
        depth = 1
        for at in range(len(self.rest)):
            depth += (self.rest[at] == "(") - (self.rest[at] == ")")
            if depth == 0:
                self.pending, self.rest = (self.mapping[self.rest[:at]],), self.rest[at + 1 :]
                return
        raise ValueError("incomplete format key")

    def conversion(self) -> str:
        if self.take("("):
            self.look_up()
        flags, width = self.take_run("-+ #0"), self.number()
        precision = max(self.number(), 0) if self.take(".") else None
        self.take("h") or self.take("l") or self.take("L")
        if not self.rest:
            raise ValueError("incomplete format")
        kind, self.rest = self.rest[0], self.rest[1:]
        if width < 0:
            flags, width = flags + "-", -width
        text = _convert(self.argument(), kind, flags, 0 if "-" in flags else width, precision)
        return text.ljust(width) if "-" in flags else text.rjust(width)


def _convert(value: Any, kind: str, flags: str, width: int, precision: int | None) -> str:
    if kind in "sra":
        text = format_value(value, kind, "")
        return text if precision is None else text[:precision]
    if kind == "c":
        return _character(value)
    spec = ("+" if "+" in flags else " " if " " in flags else "") + "#" * ("#" in flags)
    zeros = f"0{width}" if "0" in flags else ""
    if kind in "eEfFgG":
        if isinstance(value, (str, bytes, bytearray)):
            raise TypeError(f"must be real number, not {type(value).__name__}")
        return format(float(value), f"{spec}{zeros}.{6 if precision is None else precision}{kind}")
    if kind not in "diuoxX":
        raise ValueError(f"unsupported format character '{kind}'")
    if kind in "diu":
        kind = "d"
        if lookup(type(value), "__int__") is not MISSING:
            value = int(value)
    number = as_index(plain(value))
    if precision is not None:
        head = len(format(0 if number >= 0 else -1, spec + kind)) - 1
        zeros = f"0{max(precision + head, width if zeros else 0)}"
    return format(number, spec + zeros + kind)


def _character(value: Any) -> str:
    if isinstance(value, str):
        return chr(ord(value))
    return format(as_index(value), "c")
