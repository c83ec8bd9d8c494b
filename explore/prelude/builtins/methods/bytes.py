from typing import Any

from _pinaka.binary import own_bytes, text_of_source
from _pinaka.native.core import MISSING
from _pinaka.native.text import bytes_like


def new(source: Any = b"", encoding: Any = MISSING, errors: Any = MISSING) -> bytes:
    return bytes_like(b"", text_of_source(own_bytes(source) if encoding is MISSING else source, encoding, errors))


def __bytes__(self: bytes, /) -> bytes:
    return self
