"""Base64, hex and checksums. Bytes travel as their Latin-1 text."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.core import MISSING
from _pinaka.native.formats import crc32_of, mapped, regrouped, unknown_bytes
from _pinaka.native.text import between, bytes_like, end_of_run, latin1, may_approximate, set_admits, some_count
from _pinaka.operators import as_index
from _pinaka.versions import changed_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_IS_BASE64 = (False, "AZaz09++//", "", True)
_IS_HEX = (False, "09afAF", "", True)
# What each digit counts for, by its code point. The other entries are never read.
_BASE64_VALUES = "\0" * 43 + ">\0\0\0?456789:;<=" + "\0" * 7 + latin1(bytes(range(32))) + latin1(bytes(range(26, 52)))
_HEX_VALUES = "\0" * 48 + latin1(bytes(range(16))) + latin1(bytes(range(9, 41))) + latin1(bytes(range(9, 16)))


# pinaka: in-python
class Error(ValueError):
    pass


# pinaka: in-python
class Incomplete(Exception):
    pass


def _digits(data: Any) -> str:
    if not isinstance(data, str):
        return latin1(data)
    if not str.isascii(data):
        raise ValueError("string argument should contain only ASCII characters")
    return str.__str__(data)


def b2a_base64(data: Any, /, *, newline: bool = True) -> bytes:
    text = latin1(data)
    digits = mapped(regrouped(text, 8, 6, (4 * len(text) + 2) // 3), _BASE64)
    return bytes_like(b"", digits + "=" * (-len(text) % 3) + ("\n" if newline else ""))


def _from_base64(digits: str) -> bytes:
    return bytes_like(b"", regrouped(mapped(digits, _BASE64_VALUES), 6, 8, 3 * len(digits) // 4))


def a2b_base64(data: Any, /, *, strict_mode: bool = False) -> bytes:
    text, strict = _digits(data), bool(strict_mode)
    end = end_of_run(text, 0, _IS_BASE64)
    if end == len(text):
        if end % 4:
            raise Error("Incorrect padding")
        return _from_base64(text)
    if (end % 4 >= 2) & (len(text) == end + -end % 4) & text.startswith("=", end) & text.endswith("="):
        return _from_base64(between(text, 0, end))
    if strict:
        # Releases of 3.12 differ on padding that follows a whole group.
        if end == 0 or end % 4 or text[end:].strip("=") or _refuses_excess_padding():
            raise Error("Only base64 data is allowed")
        return _from_base64(between(text, 0, end))
    if not may_approximate(text):
        return _from_base64(_sifted(text))
    if some_count() == 0:
        raise Error("Incorrect padding")
    return bytes_like(b"", unknown_bytes(min(some_count(), 3 * len(text) // 4), "an approximation of an operation"))


def _refuses_excess_padding() -> bool:
    return unknown_bytes(1, "excess padding in strict base64") == "\0"


def _sifted(text: str) -> str:
    """The digits up to the padding that completes a group. Anything else is skipped."""
    digits = ""
    pads = 0
    for at in range(len(text)):
        if set_admits(text, at, _IS_BASE64):
            digits, pads = digits + text[at], 0
        elif len(digits) % 4 >= 2 and text[at] == "=":
            pads += 1
            if len(digits) % 4 + pads == 4:
                if text[at + 1 :].strip("=\r\n"):
                    changed_in(14, "base64 that goes on after its padding")
                return digits
    if len(digits) % 4:
        raise Error("Incorrect padding")
    return digits


def b2a_hex(data: Any, sep: Any = MISSING, bytes_per_sep: int = 1) -> bytes:
    content = bytes_like(b"", latin1(data))
    digits = content.hex(bytes_per_sep=bytes_per_sep) if sep is MISSING else content.hex(sep, bytes_per_sep)
    return bytes_like(b"", digits)


def hexlify(data: Any, sep: Any = MISSING, bytes_per_sep: int = 1) -> bytes:
    return b2a_hex(data, sep, bytes_per_sep)


def a2b_hex(hexstr: Any, /) -> bytes:
    text = _digits(hexstr)
    if len(text) % 2:
        raise Error("Odd-length string")
    if end_of_run(text, 0, _IS_HEX) < len(text):
        raise Error("Non-hexadecimal digit found")
    return bytes_like(b"", regrouped(mapped(text, _HEX_VALUES), 4, 8, len(text) // 2))


def unhexlify(hexstr: Any, /) -> bytes:
    return a2b_hex(hexstr)


def crc32(data: Any, crc: int = 0, /) -> int:
    return crc32_of(latin1(data), as_index(crc) % 2**32)


def crc_hqx(data: Any, crc: int, /) -> int:
    text, crc = latin1(data), as_index(crc) % 2**16
    for byte in text:
        crc ^= ord(byte) << 8
        for _ in range(8):
            crc = crc * 2 % 2**16 ^ 0x1021 * (crc >= 0x8000)
    return crc
