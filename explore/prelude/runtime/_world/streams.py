"""The abstract streams, from which ours and the program's derive."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.classes import provides
from _pinaka.native.core import not_modelled
from _pinaka.operators import as_index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Self


# pinaka: in-python
class UnsupportedOperation(OSError, ValueError):
    __module__ = "io"


def size_limit(size: object) -> int:
    """An optional size, which is negative for none."""
    n = -1 if size is None else as_index(size)
    if not -(2**63) <= n < 2**63:
        raise OverflowError("cannot fit 'int' into an index-sized integer")
    return n


def require_open(stream: Any) -> None:
    if stream.closed:
        raise ValueError("I/O operation on closed file.")


# pinaka: has-dict
class IOBase:
    __module__ = "io"
    _is_shut = False

    @property
    def closed(self) -> bool:
        return self._is_shut

    def close(self) -> None:
        if not self._is_shut:
            try:
                self.flush()
            finally:
                self._is_shut = True

    def flush(self) -> None:
        if self._is_shut:
            raise ValueError("I/O operation on closed file.")

    def __enter__(self) -> Self:
        require_open(self)
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def readable(self) -> bool:
        return False

    def writable(self) -> bool:
        return False

    def seekable(self) -> bool:
        return False

    def isatty(self) -> bool:
        require_open(self)
        return False

    def fileno(self) -> int:
        raise UnsupportedOperation("fileno")

    def seek(self, offset: int, whence: int = 0, /) -> int:
        raise UnsupportedOperation("seek")

    def truncate(self, size: int | None = None, /) -> int:
        raise UnsupportedOperation("truncate")

    def tell(self) -> int:
        return self.seek(0, 1)

    def readline(self, size: int | None = -1, /) -> Any:
        if provides(type(self), "peek"):
            not_modelled("readline of a stream that can peek")
        limit, line = size_limit(size), b""
        while len(line) != limit and not line.endswith(b"\n"):
            byte = self.read(1)  # type: ignore[attr-defined]
            if not isinstance(byte, bytes):
                raise OSError("read() should have returned a bytes object")
            if not byte:
                break
            line += byte
        return line

    def __iter__(self) -> Self:
        require_open(self)
        return self

    def __next__(self) -> Any:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def readlines(self, hint: int | None = -1, /) -> list[Any]:
        limit = size_limit(hint)
        if limit <= 0:
            return list(self)
        lines = []
        for line in self:
            lines.append(line)
            limit -= len(line)
            if limit < 0:
                break
        return lines

    def writelines(self, lines: Iterable[Any], /) -> None:
        require_open(self)
        for line in lines:
            self.write(line)  # type: ignore[attr-defined]


# pinaka: has-dict
class RawIOBase(IOBase):
    __module__ = "io"

    def read(self, size: int = -1, /) -> Any:
        if size_limit(size) < 0:
            return self.readall()
        room = bytearray(size)
        count = self.readinto(room)  # type: ignore[attr-defined]
        if count is not None and not 0 <= count <= size:
            not_modelled("this result of readinto")
        return None if count is None else bytes(room[:count])

    def readall(self) -> Any:
        whole = b""
        while part := self.read(8192):
            whole += part
        return whole if whole or part is not None else None


# pinaka: has-dict
class BufferedIOBase(IOBase):
    __module__ = "io"

    def read(self, size: int | None = -1, /) -> Any:
        raise UnsupportedOperation("read")

    def read1(self, size: int = -1, /) -> Any:
        raise UnsupportedOperation("read1")

    def write(self, data: Any, /) -> int:
        raise UnsupportedOperation("write")

    def readinto(self, room: bytearray, /) -> int:
        if not isinstance(room, bytearray):
            not_modelled("readinto of what is no bytearray")
        data = self.read(len(room))
        room[: len(data)] = data
        return len(data)


# pinaka: has-dict
class TextIOBase(IOBase):
    __module__ = "io"

    @property
    def encoding(self) -> str | None:
        return None

    @property
    def errors(self) -> str | None:
        return None

    def read(self, size: int | None = -1, /) -> Any:
        raise UnsupportedOperation("read")

    def readline(self, size: int | None = -1, /) -> Any:
        raise UnsupportedOperation("readline")

    def write(self, text: str, /) -> int:
        raise UnsupportedOperation("write")
