"""Packing and unpacking by a format that is concrete, for a little-endian machine of 64 bits."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.classes import opaque
from _pinaka.native.core import MISSING, lookup, not_modelled
from _pinaka.native.formats import packed_float, unpacked_float
from _pinaka.native.numbers import copy_sign, is_finite
from _pinaka.native.text import between, bytes_like, concretized, latin1, refill
from _pinaka.numeric import as_real, is_real
from _pinaka.operators import as_index
from _pinaka.versions import changed_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

__all__ = ["Struct", "calcsize", "error", "iter_unpack", "pack", "pack_into", "unpack", "unpack_from"]
__doc__ = opaque("the docstring of _struct")  # the module struct imports it

_CODES = "xcbB?sphHeiIlLfqQdnNP"
_STANDARD_SIZES = "111111122244444888000"
_NATIVE_SIZES = "111111122244884888888"
_MOST_FIELDS = 100_000


# pinaka: in-python
class error(Exception):
    __module__ = "struct"


def _format_text(format: Any) -> str:
    if not isinstance(format, (str, bytes)):
        raise TypeError(f"Struct() argument 1 must be a str or bytes object, not {type(format).__name__}")
    return concretized(latin1(str.encode(format, "ascii") if isinstance(format, str) else format), "a symbolic format")


def _layout(format: str) -> tuple[tuple[tuple[str, int, int], ...], int]:
    """The code, the offset and the size of each value, and the size of the whole."""
    rest = format[1:] if format[:1] in "@=<>!" else format
    native = format[:1] not in "=<>!"
    fields: list[tuple[str, int, int]] = []
    offset = 0
    while rest := rest.lstrip(" \t\n\v\f\r"):
        after = rest.lstrip("0123456789")
        count, code, rest = int(rest[: len(rest) - len(after)] or "1"), after[:1], after[1:]
        size = int((_NATIVE_SIZES if native else _STANDARD_SIZES)[_CODES.index(code)]) if code and code in _CODES else 0
        if size == 0:
            raise error("bad char in struct format")
        offset += -offset % size * native
        if offset + count * size >= 2**63:
            raise error("total struct size too long")
        if count > _MOST_FIELDS and code not in "xs" or code == "p" and count == 0:
            not_modelled(f"{count}{code} in a format of struct")
        if code in "sp":
            fields.append((code, offset, count))
        elif code != "x":
            fields += [(code, offset + i * size, size) for i in range(count)]
        offset += count * size
    return tuple(fields), offset


def _packed_string(code: str, size: int, value: Any) -> str:
    if not isinstance(value, bytes if code == "c" else (bytes, bytearray)) or code == "c" and len(latin1(value)) != 1:
        raise error(f"argument for '{code}' must be a bytes object of the right length")
    text = latin1(value)
    if code == "p":
        text = chr(min(len(text), size - 1, 255)) + text
    return text[:size].ljust(size, "\0")


def _packed_real(size: int, value: Any, native: bool) -> str:
    if not is_real(value):
        raise error("required argument is not a float")
    try:
        x = as_real(value)
    except Exception:
        raise error("required argument is not a float") from None
    if size < 8 and is_finite(x) and abs(x) >= (65520.0 if size == 2 else 3.4028235677973366e38):
        if size == 4 and native:
            changed_in(14, "packing a float that is too large")
            return packed_float(copy_sign(float("inf"), x), size)
        if isinstance(value, int):
            raise error("int too large to convert")
        raise OverflowError("float too large to pack")
    return packed_float(x, size)


def _packed_int(code: str, size: int, value: Any) -> str:
    if lookup(type(value), "__index__") is MISSING:
        raise error("required argument is not an integer")
    number, span = as_index(value), 256**size
    least = -span // 2 if code in "bhilqnP" else 0
    if not least <= number < (span if code == "P" else least + span):
        raise error(f"'{code}' format requires a number in its range")
    return "".join([chr(number // 256**place % 256) for place in range(size - 1, -1, -1)])


def _unpacked_number(code: str, text: str, size: int) -> Any:
    if code in "efd":
        return unpacked_float(text)
    number = 0
    for at in range(size):
        number = number * 256 + ord(text[at])
    if code == "?":
        return number != 0
    return number - 256**size * (ord(text[0]) >= 128) if code in "bhilqn" else number


# pinaka: immutable
class Struct:
    def __init__(self, format: Any) -> None:
        self.format = _format_text(format)
        self._fields, self.size = _layout(self.format)
        self._step = 1 if self.format.startswith((">", "!")) else -1

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.format!r})"

    def pack(self, /, *values: Any) -> bytes:
        if len(values) != len(self._fields):
            raise error(f"pack expected {len(self._fields)} items for packing")
        text, end = "", 0
        for at, (code, offset, size) in enumerate(self._fields):
            text += "\0" * (offset - end) + self._packed(code, size, values[at])
            end = offset + size
        return bytes_like(b"", text + "\0" * (self.size - end))

    def _packed(self, code: str, size: int, value: Any) -> str:
        if code in "csp":
            return _packed_string(code, size, value)
        if code == "?":
            return chr(bool(value))
        if code in "efd":
            return _packed_real(size, value, self.format[0] not in "=<>!")[:: self._step]
        return _packed_int(code, size, value)[:: self._step]

    def pack_into(self, buffer: Any, offset: int, /, *values: Any) -> None:
        if len(values) != len(self._fields):
            raise error(f"pack_into expected {len(self._fields)} items for packing")
        if not isinstance(buffer, bytearray):
            raise TypeError(f"argument must be read-write bytes-like object, not {type(buffer).__name__}")
        if type(buffer) is not bytearray:
            not_modelled("pack_into a subclass of bytearray")
        text = latin1(buffer)
        start = self._start(text, offset, IndexError)
        if start == len(text) and offset < 0:
            raise error("no space to pack")
        before, after = between(text, 0, start), between(text, start + self.size, len(text))
        refill(buffer, before + "\0" * self.size + after)
        for at, (code, place, size) in enumerate(self._fields):  # what precedes a fault stays written
            part, text = self._packed(code, size, values[at]), latin1(buffer)
            refill(buffer, between(text, 0, start + place) + part + between(text, start + place + size, len(text)))

    def _start(self, text: str, offset: int, too_large: type[Exception]) -> int:
        start = as_index(offset)
        if not -(2**63) <= start < 2**63:
            raise too_large("the offset does not fit an index")
        if start < 0:
            start += len(text)
        if start < 0 or len(text) - start < self.size:
            raise error(f"a buffer of at least {self.size} bytes is required at this offset")
        return start

    def _values(self, text: str, start: int) -> tuple[Any, ...]:
        values = []
        for code, offset, size in self._fields:
            part = between(text, start + offset, start + offset + size)
            if code == "p":
                part = part[1 : 1 + ord(part[0])]
            values.append(bytes_like(b"", part) if code in "csp" else _unpacked_number(code, part[:: self._step], size))
        return tuple(values)

    def unpack(self, buffer: Any, /) -> tuple[Any, ...]:
        text = latin1(buffer)
        if len(text) != self.size:
            raise error(f"unpack requires a buffer of {self.size} bytes")
        return self._values(text, 0)

    def unpack_from(self, /, buffer: Any, offset: int = 0) -> tuple[Any, ...]:
        text = latin1(buffer)
        return self._values(text, self._start(text, offset, OverflowError))

    def iter_unpack(self, buffer: Any, /) -> Iterator[tuple[Any, ...]]:
        if self.size == 0 or len(latin1(buffer)) % self.size:
            raise error(f"iterative unpacking requires a buffer of a multiple of {self.size} bytes")
        if not isinstance(buffer, bytes):
            not_modelled("iter_unpack of a buffer that may change")
        text = latin1(buffer)
        return (self._values(text, start) for start in range(0, len(text), self.size))


def calcsize(format: Any, /) -> int:
    return Struct(format).size


def pack(format: Any, /, *values: Any) -> bytes:
    return Struct(format).pack(*values)


def pack_into(format: Any, buffer: Any = MISSING, offset: int = MISSING, /, *values: Any) -> None:
    if offset is MISSING:
        raise error("pack_into expected a buffer and an offset")
    Struct(format).pack_into(buffer, offset, *values)


def unpack(format: Any, buffer: Any, /) -> tuple[Any, ...]:
    return Struct(format).unpack(buffer)


def unpack_from(format: Any, /, buffer: Any, offset: int = 0) -> tuple[Any, ...]:
    return Struct(format).unpack_from(buffer, offset)


def iter_unpack(format: Any, buffer: Any, /) -> Iterator[tuple[Any, ...]]:
    return Struct(format).iter_unpack(buffer)


def _clearcache() -> None:
    pass
