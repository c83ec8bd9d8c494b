from typing import Any

from _pinaka.binary import is_buffer
from _pinaka.native.core import MISSING, call_special, plain
from _pinaka.native.reflection import python_version
from _pinaka.native.text import bytes_like, latin1, parse_int, shield_classes
from _pinaka.operators import as_index
from _pinaka.text import parse_converted


def new(value: Any = MISSING, /, base: Any = MISSING) -> int:
    if value is MISSING:
        if base is not MISSING:
            raise TypeError("int() missing string argument")
        return 0
    if base is MISSING:
        return parse_int(value, 10) if type(value) is str else _convert(value)
    base = as_index(base)
    if base != 0 and not 2 <= base <= 36:
        raise ValueError("int() base must be >= 2 and <= 36, or 0")
    return _parse(value, base)


def _convert(value: Any) -> int:
    for method in ("__int__", "__index__"):
        result = call_special(value, method)
        if result is not MISSING:
            if not isinstance(result, int):
                raise TypeError(f"{method} returned non-int (type {type(result).__name__})")
            return int.__index__(result)
    result = call_special(value, "__trunc__") if python_version() < 14 else MISSING
    if result is not MISSING:
        return as_index(result)
    return _parse(bytes_like(b"", latin1(value)) if is_buffer(value) else value, 10)


def _parse(text: Any, base: int) -> int:
    if type(text) is str:
        return parse_int(text, base)
    if not isinstance(text, (str, bytes, bytearray)):
        raise TypeError(f"int() can't convert a '{type(text).__name__}' here")
    converted = plain(text) if isinstance(text, str) else shield_classes(latin1(text))
    number: int = parse_converted(parse_int, converted, base)
    return number
