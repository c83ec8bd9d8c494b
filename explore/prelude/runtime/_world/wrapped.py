"""What a TextIOWrapper does over a binary stream of the program's own: it reads that whole, or writes to it."""

# pinaka-file: in-c

from __future__ import annotations

from io import DEFAULT_BUFFER_SIZE

from _pinaka.native.core import not_modelled

from _world.files import Handle, codec_named
from _world.streams import UnsupportedOperation
from _world.tape import Tape, check_newline, with_line_feeds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Wrapped(Handle):
    def __init__(self, buffer: Any, encoding: object, errors: str | None, newline: str | None) -> None:
        check_newline(newline)
        super().__init__("", "r", codec_named(encoding), errors or "strict", newline)
        self.buffer, self.reads, self.writes = buffer, buffer.readable(), buffer.writable()
        self.is_loaded = False
        self.pending = b""

    def positioned(self) -> Tape:
        not_modelled("moving within a TextIOWrapper of another stream")

    def to_read(self) -> Tape:
        self.require_open()
        if not self.reads:
            raise UnsupportedOperation("not readable")
        if not self.is_loaded:
            self.flush()
            data = self.buffer.read()
            try:
                text = data.decode(self.codec, self.errors)
            except UnicodeDecodeError:
                if len(data) > DEFAULT_BUFFER_SIZE or data[-1] > 0x7F:  # CPython would first give what comes before
                    not_modelled("where a TextIOWrapper meets bytes that are no text")
                raise
            self.tape.text, self.is_loaded = with_line_feeds(text) if self.newline is None else text, True
        return self.tape

    def write(self, text: str) -> None:
        self.require_open()
        if not self.writes:
            raise UnsupportedOperation("not writable")
        if self.is_loaded or self.codec == "utf-8-sig":
            not_modelled("this write to a TextIOWrapper")
        self.pending += text.encode(self.codec, self.errors)
        self.is_dirty = True
        if len(self.pending) >= DEFAULT_BUFFER_SIZE:
            self.flush()

    def flush(self) -> None:
        self.require_open()
        if self.is_dirty:
            self.buffer.write(self.pending)
            self.pending, self.is_dirty = b"", False

    def close(self) -> None:
        super().close()
        self.buffer.close()
