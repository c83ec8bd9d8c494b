"""The streams that live in memory."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.classes import may_be_caught
from _pinaka.native.core import not_modelled, plain
from _pinaka.native.text import bytes_like, latin1
from _pinaka.operators import as_index
from _pinaka.output import may_encode
from _world import EIO, fail, refuse_text
from _world.streams import BufferedIOBase, TextIOBase, require_open, size_limit
from _world.tape import Tape, check_newline, with_line_feeds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


def _tape_of(stream: Any) -> Tape:
    if stream._is_shut:
        raise ValueError("I/O operation on closed file.")
    tape: Tape = stream._tape
    return tape


def _transferring(stream: Any, decodes: bool = False) -> Tape:
    """An input that stands for any stream may fail as a file does, which only a handler can tell."""
    tape = _tape_of(stream)
    if tape.fails_from is not None and may_be_caught() and tape.at > tape.fails_from // 2:
        if decodes and tape.fails_from % 2:
            refuse_text("utf-8")
        fail(EIO)
    return tape


def _is_open(stream: Any) -> bool:
    _tape_of(stream)
    return True


def _truncate(stream: Any, size: object) -> int:
    tape = _tape_of(stream)
    size = tape.at if size is None else size_limit(size)
    if size < 0:
        raise ValueError("negative size value")
    tape.text = tape.text[:size]
    return size


# pinaka: has-dict
class StringIO(TextIOBase):
    __module__ = "_io"

    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        check_newline(newline)
        if initial_value is not None and not isinstance(initial_value, str):
            raise TypeError("initial_value must be str or None")
        self._newline, self._is_shut = newline, False
        initial = "" if initial_value is None else self._translated(initial_value)
        self._tape = Tape(initial, "\n" if newline is None else newline)

    def _translated(self, text: str) -> str:
        newline, exact = self._newline, plain(text)
        if newline is None:
            return with_line_feeds(exact)
        return exact.replace("\n", newline) if newline.startswith("\r") else exact  # type: ignore[no-any-return]

    def getvalue(self) -> str:
        return _tape_of(self).text

    def read(self, size: int | None = -1, /) -> str:
        return _transferring(self, True).read(size_limit(size))

    def readline(self, size: int | None = -1, /) -> str:
        return _transferring(self, True).read_line(size_limit(size))

    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError(f"string argument expected, got '{type(text).__name__}'")
        tape = _transferring(self)
        if tape.fails_from is not None:
            may_encode(plain(text))
        tape.write(self._translated(text))
        return len(plain(text))

    def tell(self) -> int:
        return _tape_of(self).at

    def seek(self, position: int, whence: int = 0, /) -> int:
        position, whence = size_limit(as_index(position)), as_index(whence)
        tape = _tape_of(self)
        if whence not in (0, 1, 2) or (whence == 0 and position < 0):
            raise ValueError("Invalid whence, or negative seek position")
        if whence != 0 and position != 0:
            raise OSError("Can't do nonzero cur-relative seeks")
        tape.at = position if whence == 0 else tape.at if whence == 1 else len(tape.text)
        return tape.at

    def truncate(self, size: int | None = None, /) -> int:
        return _truncate(self, size)

    def readable(self) -> bool:
        return _is_open(self)

    writable = seekable = readable

    def flush(self) -> None:
        pass

    def close(self) -> None:
        self._is_shut = True

    def __reduce__(self) -> Any:
        not_modelled("copying a StringIO")


# pinaka: has-dict
class BytesIO(BufferedIOBase):
    __module__ = "_io"

    def __init__(self, initial_bytes: bytes | None = b"") -> None:
        self._tape = Tape("" if initial_bytes is None else latin1(initial_bytes))

    def getvalue(self) -> bytes:
        return bytes_like(b"", _tape_of(self).text)

    def read(self, size: int | None = -1, /) -> bytes:
        return bytes_like(b"", _transferring(self).read(size_limit(size)))

    read1 = read

    def readline(self, size: int | None = -1, /) -> bytes:
        return bytes_like(b"", _transferring(self).read_line(size_limit(size)))

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> bytes:
        line = BytesIO.readline(self)
        if not line:
            raise StopIteration
        return line

    def readlines(self, hint: int | None = None, /) -> list[bytes]:
        limit, lines, total = size_limit(hint), [], 0
        while line := BytesIO.readline(self):
            lines.append(line)
            total += len(line)
            if 0 < limit <= total:
                break
        return lines

    def write(self, data: bytes, /) -> int:
        tape, text = _transferring(self), latin1(data)
        tape.write(text)
        return len(text)

    def writelines(self, lines: Iterable[bytes], /) -> None:
        require_open(self)
        for line in lines:
            BytesIO.write(self, line)

    def tell(self) -> int:
        return _tape_of(self).at

    def seek(self, position: int, whence: int = 0, /) -> int:
        position, whence = size_limit(as_index(position)), as_index(whence)
        tape = _tape_of(self)
        if whence not in (0, 1, 2) or (whence == 0 and position < 0):
            raise ValueError("invalid whence, or negative seek value")
        tape.at = size_limit(max(0, position + (0 if whence == 0 else tape.at if whence == 1 else len(tape.text))))
        return tape.at

    def truncate(self, size: int | None = None, /) -> int:
        return _truncate(self, size)

    def readable(self) -> bool:
        return _is_open(self)

    writable = seekable = readable

    def close(self) -> None:
        self._is_shut = True

    def __reduce__(self) -> Any:
        not_modelled("copying a BytesIO")
