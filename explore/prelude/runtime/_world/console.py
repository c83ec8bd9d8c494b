"""Standard input. A terminal may go on after it has reported an end, so input() and sys.stdin draw apart."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.outside import outside_call, outside_result, outside_text, outside_value
from _pinaka.native.threads import may_block

from _world import disk, rarely, refuse
from _world.files import Handle, stream_of
from _world.streams import TextIOBase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read_line() -> str:
    may_block()
    outside_call("input()")
    if rarely():
        refuse(EOFError("EOF when reading a line"), "EOFError('EOF when reading a line')")
    return outside_result(outside_text("\0\t\v\ud7ff\ue000\U0010ffff"))


# pinaka: inexact-class
class _StandardInput(TextIOBase):
    _stream: Any = None

    def _opened(self) -> Any:
        if self._stream is None:
            outside_call("sys.stdin")
            handle = Handle("", "r", "utf-8", "strict", "\n")
            handle.call = "sys.stdin"
            outside_result(handle.load(disk.Entry(disk.FILE)))
            self._stream = stream_of(handle, "<stdin>", "r", "utf-8")
        return self._stream

    def read(self, size: int | None = -1, /) -> Any:
        return self._opened().read(size)

    def readline(self, size: int | None = -1, /) -> Any:
        return self._opened().readline(size)

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    @property
    def encoding(self) -> str:
        return "utf-8"

    def isatty(self) -> Any:
        outside_call("sys.stdin.isatty()")
        return outside_result(outside_value(bool))


stdin = _StandardInput()
