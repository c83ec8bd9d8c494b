"""The numeric methods of int that Go leaves to Python."""

from typing import Any

from _pinaka.native.core import plain


def __divmod__(self: int, other: object) -> Any:
    if not isinstance(other, int):
        return NotImplemented
    return self // plain(other), self % plain(other)


def __pow__(self: int, other: object, modulus: object, /) -> Any:
    if not isinstance(other, int) or not (modulus is None or isinstance(modulus, int)):
        return NotImplemented
    return pow(self, plain(other), plain(modulus))


def __rpow__(self: int, other: object, modulus: object, /) -> Any:
    return __pow__(plain(other), self, modulus) if isinstance(other, int) else NotImplemented


def __rdivmod__(self: int, other: object) -> Any:
    if not isinstance(other, int):
        return NotImplemented
    return plain(other) // self, plain(other) % self
