from typing import Any

from _pinaka.binary import own_bytes, text_of_source
from _pinaka.native.core import MISSING, not_modelled
from _pinaka.native.text import bytes_like, concretized, latin1


def new(source: Any = b"", encoding: Any = MISSING, errors: Any = MISSING) -> bytes:
    return bytes_like(b"", text_of_source(own_bytes(source) if encoding is MISSING else source, encoding, errors))


def __bytes__(self: bytes, /) -> bytes:
    return self


def __mod__(self: bytes, values: Any, /) -> bytes:
    """Puts the template and its arguments in the terms of str's own %."""
    if type(values) not in (tuple, bytes, int, bool, float):
        not_modelled(f"bytes % {type(values).__name__}")
    arguments = list(values) if type(values) is tuple else [values]
    template, rest, used = "", concretized(latin1(self), "a symbolic template"), 0
    while "%" in rest:
        literal, _, rest = rest.partition("%")
        after = rest.lstrip("-+ #.0123456789")
        options, kind, rest = rest[: len(rest) - len(after)], after[:1], after[1:]
        if options or kind != "%":
            if used == len(arguments):
                not_modelled("bytes % too few arguments")
            kind, arguments[used] = _as_for_text(kind, arguments[used])
            used += 1
        template += literal + "%" + options + kind
    return bytes_like(b"", (template + rest) % tuple(arguments))


def _as_for_text(kind: str, value: Any) -> tuple[str, Any]:
    if kind in ("s", "b") and type(value) is bytes:
        return "s", latin1(value)
    if kind in ("a", "r"):
        return "a", value
    if kind == "c" and type(value) is int and 0 <= value < 256:
        return kind, value
    if kind and kind in "diuoxXeEfFgG" and type(value) in (int, bool, float):
        return kind, value
    not_modelled(f"%{kind} of a '{type(value).__name__}' in bytes")
