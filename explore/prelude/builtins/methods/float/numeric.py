"""The numeric methods of float that Go leaves to Python."""

from typing import Any

from _pinaka.binary import is_buffer
from _pinaka.native.core import plain
from _pinaka.native.numbers import float_from_hex, renewed_float
from _pinaka.native.text import latin1, parse_float
from _pinaka.numeric import converted_to_float, is_real
from _pinaka.text import parse_converted


def new(x: Any = 0.0, /) -> Any:
    if is_real(x):
        return converted_to_float(x)
    if type(x) is str:
        return renewed_float(parse_float(x))
    if isinstance(x, str):
        return renewed_float(parse_converted(parse_float, plain(x)))
    if is_buffer(x):
        if not latin1(x).isascii():
            raise ValueError("could not convert string to float")
        return renewed_float(parse_converted(parse_float, latin1(x)))
    raise TypeError(f"float() argument must be a string or a real number, not '{type(x).__name__}'")


def __divmod__(self: float, other: object) -> Any:
    if not isinstance(other, (int, float)):
        return NotImplemented
    return self // plain(other), self % plain(other)


def __rdivmod__(self: float, other: object) -> Any:
    if not isinstance(other, (int, float)):
        return NotImplemented
    return plain(other) // self, plain(other) % self


def __pow__(self: float, other: object, modulus: object, /) -> Any:
    if modulus is not None:
        raise TypeError("pow() 3rd argument not allowed unless all arguments are integers")
    return self ** plain(other) if isinstance(other, (int, float)) else NotImplemented


def __rpow__(self: float, other: object, modulus: object, /) -> Any:
    if modulus is not None:
        raise TypeError("pow() 3rd argument not allowed unless all arguments are integers")
    return plain(other) ** self if isinstance(other, (int, float)) else NotImplemented


@classmethod  # type: ignore[misc]
def fromhex(cls: type, text: str, /) -> Any:
    if not isinstance(text, str):
        raise TypeError("fromhex() argument must be str")
    value = float_from_hex(plain(text))
    return value if cls is float else cls(value)
