from typing import Any

from _pinaka.binary import own_bytes, text_of_iterable
from _pinaka.operators import as_size
from _pinaka.versions import changed_in


def _is_big(byteorder: str) -> bool:
    if not isinstance(byteorder, str):
        raise TypeError(f"byteorder must be str, not {type(byteorder).__name__}")
    if byteorder != "big" and byteorder != "little":
        raise ValueError("byteorder must be either 'little' or 'big'")
    return byteorder == "big"


def to_bytes(self: int, /, length: int = 1, byteorder: str = "big", *, signed: bool = False) -> bytes:
    length, big = as_size(length), _is_big(byteorder)
    if length < 0:
        raise ValueError("length argument must be non-negative")
    if self < 0 and not signed:
        raise OverflowError("can't convert negative int to unsigned")
    numbers = []
    weight = 1
    for _ in range(length):
        numbers.append(self // weight % 256)
        weight *= 256
    if signed and length == 0 and self == -1:
        changed_in(14, "-1 in no bytes")
    least = -weight // 2 if signed else 0
    if not least <= self < least + weight + (bool(signed) and length == 0):
        raise OverflowError("int too big to convert")
    return bytes(numbers[::-1] if big else numbers)


def from_bytes(cls: type, /, bytes: Any, byteorder: str = "big", *, signed: bool = False) -> Any:
    big = _is_big(byteorder)
    text = text_of_iterable(own_bytes(bytes))
    number, weight = 0, 1
    for byte in text[::-1] if big else text:
        number += ord(byte) * weight
        weight *= 256
    return cls(number - weight * (2 * number >= weight) if signed else number)
