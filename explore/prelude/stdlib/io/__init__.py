"""Streams. Each class is loaded when it is first asked for."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.imports import import_module
from _pinaka.native.classes import opaque

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
DEFAULT_BUFFER_SIZE = 8192
BlockingIOError = BlockingIOError  # noqa: A001, PLW0127

_HOMES = {
    "UnsupportedOperation": "io._base",
    "IOBase": "io._base",
    "RawIOBase": "io._base",
    "BufferedIOBase": "io._base",
    "TextIOBase": "io._base",
    "StringIO": "io._memory",
    "BytesIO": "io._memory",
    "TextIOWrapper": "io._files",
    "BufferedReader": "io._files",
    "BufferedWriter": "io._files",
    "BufferedRandom": "io._files",
}


def text_encoding(encoding: str | None, stacklevel: int = 2, /) -> str:
    return "locale" if encoding is None else encoding


def __getattr__(name: str) -> Any:
    if name == "open":
        return open
    return getattr(import_module(_HOMES[name], 0), name) if name in _HOMES else opaque("io." + name)
