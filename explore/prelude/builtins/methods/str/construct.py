from typing import Any

from _pinaka.codecs import decode_bytes, encode_text
from _pinaka.native.core import MISSING
from _pinaka.native.text import bytes_like
from _pinaka.text import text_from


def new(object: Any = MISSING, encoding: Any = MISSING, errors: Any = MISSING) -> str:
    if encoding is MISSING and errors is MISSING:
        return "" if object is MISSING else text_from(object, "__str__")
    return decode_bytes(b"" if object is MISSING else object, encoding, errors)


def encode(self: str, /, encoding: str = "utf-8", errors: str = "strict") -> bytes:
    return bytes_like(b"", encode_text(self, encoding, errors))
