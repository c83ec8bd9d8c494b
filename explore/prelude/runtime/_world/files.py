"""open, and the streams that it gives. What a file holds is drawn whole, when it is first opened."""

# pinaka-file: in-c

from __future__ import annotations

from os import fspath

from _pinaka.imports import import_module
from _pinaka.native.classes import opaque
from _pinaka.native.core import assume, is_opaque, not_modelled, note, plain
from _pinaka.native.outside import outside_call, outside_result, outside_text
from _pinaka.native.paths import usually
from _pinaka.native.text import bytes_like, concretized, end_of_run, latin1, written_length
from _pinaka.operators import as_index
from _pinaka.output import NO_SURROGATE, check_encodable

from _world import EACCES, EEXIST, EISDIR, disk, fail, fail_somehow, may_fail, rarely, refuse, refuse_text
from _world.streams import BufferedIOBase, TextIOBase, UnsupportedOperation, size_limit
from _world.tape import Tape, check_newline, with_line_feeds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_UNICODE = "\ud7ff\ue000\U0010ffff"
_UPPER_ENDS = {"utf-8": _UNICODE, "utf-8-sig": _UNICODE, "ascii": "\x7f", "latin-1": "\xff"}
_CODECS = {"utf8": "utf-8", "us-ascii": "ascii", "latin1": "latin-1", "iso-8859-1": "latin-1"}


def codec_named(encoding: object) -> str:
    if encoding is None or encoding == "locale":
        note("the locale's encoding is UTF-8")
        return "utf-8"
    name = concretized(encoding, "a symbolic encoding").lower().replace("_", "-")  # type: ignore[arg-type]
    name = _CODECS.get(name, name)
    if name not in _UPPER_ENDS:
        not_modelled(f"a file in the encoding {name}")
    return name


class Handle:
    """An open file: its mode, and the text that the program sees in it."""

    def __init__(self, path: str, mode: str, codec: str, errors: str, newline: str | None) -> None:
        self.path, self.codec, self.errors, self.newline = path, codec, errors, newline
        self.reads, self.writes, self.appends = "r" in mode or "+" in mode, "r" not in mode or "+" in mode, "a" in mode
        self.call = "open({})"
        self.is_closed = self.is_dirty = self.is_temporary = self.may_be_garbled = self.is_garbled = False
        self.is_at_end = "r" not in mode  # then the tape's position is not kept up
        self.tape = Tape("", "\n" if newline is None else newline)

    def load(self, entry: disk.Entry) -> str:
        """Gives the text as it is on the disk, but for what a drawn one has lost."""
        translates = self.newline is None and not self.writes
        if entry.text is None:
            self.draw(entry, translates)
        elif not entry.is_exact and (entry.codec != self.codec or not translates):
            not_modelled("a file that is read as text, and then in another way,")
        self.entry, self.seen = entry, entry.writer
        self.may_be_garbled = self.errors == "strict" and self.codec != "latin-1" and not entry.is_ours
        text: str = entry.text  # type: ignore[assignment]
        if entry.codec != self.codec and text:
            self.may_be_garbled = False
            try:
                text = text.encode(entry.codec).decode(self.codec, self.errors)
            except UnicodeDecodeError:
                if self.writes:
                    not_modelled("updating a file that is not in its encoding")
                text, self.is_garbled = "", True
        if self.newline is None and entry.is_exact and self.reads:
            self.tape.text = text if self.writes else with_line_feeds(text)
        else:
            self.tape.text = text
        return text

    def draw(self, entry: disk.Entry, translates: bool) -> None:
        ranges = ("\0\f\x0e" if translates else "\0") + _UPPER_ENDS[self.codec]
        if self.codec == "ascii" and self.errors == "replace":
            ranges += "\ufffd\ufffd"
        entry.text, entry.codec = outside_text(ranges), self.codec
        entry.is_exact = not translates and self.errors == "strict" and self.codec != "utf-8-sig"
        if entry.size is not None:
            length = len(entry.text)
            assume(length == entry.size if entry.is_exact and self.codec == "latin-1" else length <= entry.size)
            assume((length > 0) | (entry.size == 0) | (self.errors == "ignore") | (self.codec == "utf-8-sig"))

    def require_open(self) -> None:
        if self.is_closed:
            raise ValueError("I/O operation on closed file.")

    def positioned(self) -> Tape:
        self.require_open()
        if self.entry.writer is not self.seen:
            not_modelled("a file that another stream writes to while it is open")
        if self.is_at_end:
            self.tape.at, self.is_at_end = len(self.tape.text), False
        return self.tape

    def to_read(self) -> Tape:
        tape = self.positioned()
        if not self.reads:
            raise UnsupportedOperation("not readable")
        if self.writes and self.newline is None and "\r" in tape.text:
            not_modelled("updating a file whose lines are translated")
        if self.is_garbled or rarely():
            outside_call(self.call + ".read()", self.path)
            if self.is_garbled or (self.may_be_garbled and not rarely()):
                refuse_text(self.codec)
            fail_somehow(())
        return tape

    def write(self, text: str) -> None:
        self.require_open()
        if not self.writes:
            raise UnsupportedOperation("not writable")
        entry = self.entry
        if entry.writer is not self.seen or not entry.is_exact:
            not_modelled("writing to a file that has been opened in another way too")
        outside_call(self.call + ".write({})", self.path, text)
        may_fail()
        if self.is_at_end or self.appends:
            self.tape.text, self.is_at_end = self.tape.text + text, True
        elif self.codec == "latin-1" or self.tape.at == len(self.tape.text):
            self.tape.write(text)
        else:
            not_modelled("writing within a text file")
        self.store()
        self.is_dirty = True

    def store(self) -> None:
        disk.note_change()
        entry = self.entry
        entry.text, entry.codec, entry.size, entry.changed_at = self.tape.text, self.codec, None, None
        entry.writer = self.seen = self
        disk.overtake_others(entry)

    def flush(self) -> None:
        self.require_open()
        if self.is_dirty:
            self.is_dirty = False
            if rarely():
                outside_call(self.call + ".flush()", self.path)
                fail_somehow(())

    def close(self) -> None:
        if not self.is_closed:
            try:
                self.flush()
            finally:
                self.is_closed = True
                if self.is_temporary:
                    disk.change(self.entry, disk.ABSENT)

    def truncate(self, size: int) -> None:
        tape = self.positioned()
        if not self.writes:
            raise UnsupportedOperation("truncate")
        if size < 0 or (size > 0 and self.codec != "latin-1"):
            not_modelled("this truncation of a file")
        outside_call(self.call + ".truncate({})", self.path, size)
        tape.text = tape.text[:size].ljust(size, "\0")
        self.store()


# pinaka: has-dict
class _File:
    _handle: Handle

    @property
    def closed(self) -> bool:
        return self._handle.is_closed

    def close(self) -> None:
        self._handle.close()

    def flush(self) -> None:
        self._handle.flush()

    def readable(self) -> bool:
        self._handle.require_open()
        return self._handle.reads

    def writable(self) -> bool:
        self._handle.require_open()
        return self._handle.writes

    def seekable(self) -> bool:
        self._handle.require_open()
        return True

    def fileno(self) -> Any:
        self._handle.require_open()
        return opaque("a file descriptor")


# pinaka: has-dict
class TextIOWrapper(_File, TextIOBase):
    __module__ = "_io"

    def __init__(
        self,
        buffer: object,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
        line_buffering: object = False,
        write_through: object = False,
    ) -> None:
        if line_buffering or write_through:
            not_modelled("a TextIOWrapper with these options")
        self._handle = import_module("_world.wrapped", 0).Wrapped(buffer, encoding, errors, newline)
        self._encoding, self.buffer = encoding, buffer

    @property
    def encoding(self) -> Any:
        return self._encoding or opaque("the name of the locale's encoding")

    @property
    def errors(self) -> str:
        return self._handle.errors

    def read(self, size: int | None = -1, /) -> str:
        return self._handle.to_read().read(size_limit(size))

    def readline(self, size: int | None = -1, /) -> str:
        return self._handle.to_read().read_line(size_limit(as_index(size)))

    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        handle, written = self._handle, plain(text)
        if handle.newline in ("\r", "\r\n"):
            written = written.replace("\n", handle.newline)
        length = written_length(text)
        if handle.writes and not handle.is_closed:
            written = _encodable(handle, written, not is_opaque(length))
        handle.write(written)
        return length

    def seek(self, position: int, whence: int = 0, /) -> Any:
        tape = self._handle.positioned()
        if position != 0 or whence not in (0, 2):
            not_modelled("seeking within a text file")
        self._handle.flush()
        tape.at = len(tape.text) if whence else 0
        return opaque("a position in a text file") if whence else 0

    def tell(self) -> Any:
        self._handle.require_open()
        not_modelled("a position in a text file")

    def truncate(self, size: int | None = None, /) -> Any:
        tape = self._handle.positioned()
        if size is None and tape.at > 0 and tape.at == len(tape.text) and self._handle.writes:
            return opaque("a position in a text file")
        if (tape.at if size is None else size) != 0:
            not_modelled("this truncation of a file")
        self._handle.truncate(0)
        return 0


# pinaka: has-dict
class _Binary(_File, BufferedIOBase):
    def __init__(self, *_: object, **__: object) -> None:
        not_modelled("a buffered stream that open() has not made")

    def read(self, size: int | None = -1, /) -> bytes:
        limit = size_limit(size)
        if limit < -1:
            raise ValueError("read length must be non-negative or -1")
        return bytes_like(b"", self._handle.to_read().read(limit))

    def read1(self, size: int = -1, /) -> Any:
        not_modelled("read1 of a file")

    def readline(self, size: int | None = -1, /) -> bytes:
        return bytes_like(b"", self._handle.to_read().read_line(size_limit(size)))

    def write(self, data: bytes, /) -> int:
        text = latin1(data)
        self._handle.write(text)
        return len(text)

    def tell(self) -> int:
        return self._handle.positioned().at

    def seek(self, position: int, whence: int = 0, /) -> int:
        tape = self._handle.positioned()
        if whence not in (0, 1, 2):
            not_modelled("this kind of seek")
        at = size_limit(as_index(position)) + (0 if whence == 0 else tape.at if whence == 1 else len(tape.text))
        if at < 0:
            raise OSError(22, "Invalid argument")
        tape.at = at
        return at

    def truncate(self, size: int | None = None, /) -> int:
        size = self.tell() if size is None else size_limit(size)
        self._handle.truncate(size)
        return size


# pinaka: has-dict
class BufferedReader(_Binary):
    __module__ = "_io"


# pinaka: has-dict
class BufferedWriter(_Binary):
    __module__ = "_io"


# pinaka: has-dict
class BufferedRandom(_Binary):
    __module__ = "_io"


def new_handle(path: str, mode: object, buffering: object, encoding: Any, errors: Any, newline: Any) -> Handle:
    """Checks the arguments of open."""
    if not isinstance(mode, str):
        raise TypeError(f"open() argument 'mode' must be str, not {type(mode).__name__}")
    mode = concretized(mode, "a symbolic mode")
    kinds = [letter for letter in mode if letter not in "bt+"]
    if kinds not in (["r"], ["w"], ["a"], ["x"]) or len(set(mode)) < len(mode) or ("b" in mode and "t" in mode):
        raise ValueError(f"invalid mode: {mode!r}")
    if "b" in mode:
        if encoding is not None or errors is not None or newline is not None:
            raise ValueError("binary mode takes no encoding, errors or newline")
        return Handle(path, mode, "latin-1", "strict", "\n")
    if as_index(buffering) == 0:
        raise ValueError("can't have unbuffered text I/O")
    check_newline(newline)
    if errors not in (None, "strict", "ignore", "replace"):
        not_modelled("this error handler for a file")
    return Handle(path, mode, codec_named(encoding), errors or "strict", newline)


def _encodable(handle: Handle, text: str, is_readable: bool) -> str:
    """What a file's encoding keeps of a text. UTF-8 refuses a lone surrogate, as it does bytes that are no text."""
    if handle.codec.startswith("utf-8"):
        if not is_readable and handle.errors == "strict":
            check_encodable(text)
        if not is_readable or usually(end_of_run(text, 0, NO_SURROGATE) == len(text), 1):
            return text
        if handle.errors == "strict":
            outside_call(handle.call + ".write({})", handle.path, text)
            arguments = ("utf-8", "\ud800", 0, 1, "surrogates not allowed")
            refuse(UnicodeEncodeError(*arguments), f"UnicodeEncodeError{arguments!r}")
    return text.encode(handle.codec, handle.errors).decode(handle.codec)


def stream_of(handle: Handle, name: object, mode: str, encoding: object) -> Any:
    binary = BufferedRandom if "+" in mode else BufferedReader if "r" in mode else BufferedWriter
    stream: Any = object.__new__(binary if "b" in mode else TextIOWrapper)
    stream._handle, stream._encoding, stream.name = handle, None if encoding == "locale" else encoding, name
    stream.mode = mode if "b" not in mode or mode in ("rb", "wb", "ab", "xb") else opaque("the mode of this file")
    return stream


def open_file(file: Any, mode: Any, buffering: object, encoding: object, errors: object, newline: object) -> Any:
    name = file if isinstance(file, int) else fspath(file)
    path = disk.spelling(name)
    handle = new_handle(path, mode, buffering, encoding, errors, newline)
    outside_call("open({})" if mode == "r" else "open({}, '" + mode + "')", path)
    entry = disk.find(path)
    if entry.kind == disk.ABSENT:
        if "r" in mode:
            disk.fail_as_absent(path)
        disk.create(path, entry, disk.FILE)
        entry.text = ""
    elif "x" in mode:
        fail(EEXIST, path)
    elif entry.kind == disk.FOLDER:
        fail(EISDIR, path)
    else:
        may_fail((EACCES,), path)
        disk.require_flushed(entry)
    if "w" in mode:
        permissions = entry.permissions
        disk.change(entry, disk.FILE)
        entry.text, entry.writer, entry.permissions = "", handle, permissions
    text = handle.load(entry)
    outside_result(bytes_like(b"", text) if "b" in mode else text)
    return stream_of(handle, name, mode, encoding)
