"""The checksums. Compression is not modelled."""

# pinaka-file: in-c own-module

from __future__ import annotations

from _pinaka.native.formats import crc32_of, unknown_bytes
from _pinaka.native.text import latin1, may_approximate, some_count
from _pinaka.operators import as_index

_ADLER_MODULUS = 65521


# pinaka: in-python
class error(Exception):
    pass


def crc32(data: bytes, value: int = 0, /) -> int:
    return crc32_of(latin1(data), as_index(value) % 2**32)


def adler32(data: bytes, value: int = 1, /) -> int:
    text = latin1(data)
    high, low = divmod(as_index(value) % 2**32, 2**16)
    if may_approximate(text):
        return some_count() % 2**32
    if max(high, low) >= _ADLER_MODULUS:  # no checksum is so large, and builds of zlib reduce it differently
        return crc32_of(unknown_bytes(4, "adler32 from this value"), 0)
    for byte in text:
        low += ord(byte)
        high += low
    return high % _ADLER_MODULUS * 2**16 + low % _ADLER_MODULUS
