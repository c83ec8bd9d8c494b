from typing import Any

from _pinaka.binary import own_bytes, text_of_source, translated_bytes, translation_table
from _pinaka.native.core import MISSING
from _pinaka.native.text import bytes_like, latin1
from _pinaka.percent import percent_formatted


def new(source: Any = b"", encoding: Any = MISSING, errors: Any = MISSING) -> bytes:
    return bytes_like(b"", text_of_source(own_bytes(source) if encoding is MISSING else source, encoding, errors))


def __bytes__(self: bytes, /) -> bytes:
    return self


def __mod__(self: bytes, values: Any, /) -> bytes:
    return bytes_like(self, percent_formatted(latin1(self), values, True))


def translate(self: bytes, table: Any, /, delete: Any = b"") -> bytes:
    return bytes_like(self, translated_bytes(latin1(self), table, delete))


def maketrans(frm: Any, to: Any, /) -> bytes:
    return bytes_like(b"", translation_table(latin1(frm), latin1(to)))
