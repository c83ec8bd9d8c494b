"""The % operator, which puts each conversion in the terms of format(). Bytes travel as their Latin-1 text."""

from typing import Any

from _pinaka.binary import own_bytes
from _pinaka.native.core import MISSING, lookup, not_modelled, plain
from _pinaka.native.text import bytes_like, concretized, latin1
from _pinaka.numeric import as_real
from _pinaka.operators import as_index
from _pinaka.text import format_value


def percent_formatted(source: str, values: Any, of_bytes: bool) -> str:
    template = _Template(concretized(source, "a symbolic template"), values, of_bytes)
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


class _Template:
    def __init__(self, text: str, values: Any, of_bytes: bool) -> None:
        self.rest, self.of_bytes = text, of_bytes
        self.pending = plain(values) if isinstance(values, tuple) else (values,)
        subscriptable = lookup(type(values), "__getitem__") is not MISSING
        excluded = (tuple, str, bytes, bytearray) if of_bytes else (tuple, str)
        self.mapping = values if subscriptable and not isinstance(values, excluded) else MISSING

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
                key = bytes_like(b"", self.rest[:at]) if self.of_bytes else self.rest[:at]
                self.pending, self.rest = (self.mapping[key],), self.rest[at + 1 :]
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
        value, kind = _as_for_text(self.argument(), kind) if self.of_bytes else (self.argument(), kind)
        text = _convert(value, kind, flags, 0 if "-" in flags else width, precision)
        return text.ljust(width) if "-" in flags else text.rjust(width)


def _as_for_text(value: Any, kind: str) -> tuple[Any, str]:
    """Puts a conversion in bytes in the terms of one in a str."""
    if kind in "sb":
        asks = not isinstance(value, (bytes, bytearray)) and lookup(type(value), "__bytes__") is not MISSING
        return latin1(own_bytes(value) if asks else value), "s"
    if kind == "c" and isinstance(value, (bytes, bytearray)):
        return latin1(value), kind
    if kind == "c" and not 0 <= (value := as_index(value)) < 256:
        raise OverflowError("%c arg not in range(256)")
    if kind in "eEfFgG":
        try:
            return as_real(value), kind
        except Exception:
            raise TypeError(f"float argument required, not {type(value).__name__}") from None
    if kind > "\x7f":
        not_modelled("a conversion beyond ASCII in bytes")
    return value, "a" if kind == "r" else kind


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
