"""Streams."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.outside import take_from

SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
DEFAULT_BUFFER_SIZE = 8192
BlockingIOError, open = BlockingIOError, open

take_from("io._memory", "StringIO BytesIO")
take_from("_world.streams", "UnsupportedOperation IOBase RawIOBase BufferedIOBase TextIOBase")
take_from("_world.files", "TextIOWrapper BufferedReader BufferedWriter BufferedRandom")


def text_encoding(encoding: str | None, stacklevel: int = 2, /) -> str:
    return "locale" if encoding is None else encoding
