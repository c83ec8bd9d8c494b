"""The errors of codecs, and their handlers. A handler gives a replacement and the position at which to go on."""

from typing import Any

from _pinaka.codecs import utf8_of
from _pinaka.native.classes import set_own_field
from _pinaka.native.core import not_modelled
from _pinaka.native.paths import reads_setting
from _pinaka.native.text import bytes_like, end_of_run, latin1
from _pinaka.operators import as_size


def set_coding_fields(error: Any, args: tuple[Any, ...], subject: type) -> None:
    """The __init__ of UnicodeEncodeError, whose subject is a str, and of UnicodeDecodeError."""
    error.args = args
    if len(args) != 5 or not (isinstance(args[0], str) and isinstance(args[4], str)):
        raise TypeError("the arguments must be an encoding, an object, a start, an end and a reason")
    data = args[1]
    if not isinstance(data, subject):
        if subject is str:
            raise TypeError("argument 2 must be str")
        data = bytes_like(b"", latin1(data))
    set_own_field(error, "encoding", args[0])
    set_own_field(error, "object", data)
    set_own_field(error, "start", as_size(args[2]))
    set_own_field(error, "end", as_size(args[3]))
    set_own_field(error, "reason", args[4])


def coding_error_text(error: Any) -> str:
    verb, noun = ("encode", "character") if isinstance(error, UnicodeEncodeError) else ("decode", "byte")
    if error.start < 0:
        not_modelled("the text of a codec's error with a negative start")
    if (error.start < len(error.object)) & (error.end == error.start + 1):
        item = error.object[error.start]
        shown = f"'{escaped_point(ord(item))}'" if verb == "encode" else f"0x{item:02x}"
        place = f"{noun} {shown} in position {error.start}"
    else:
        place = f"{noun}s in position {error.start}-{error.end - 1}"
    return f"'{error.encoding}' codec can't {verb} {place}: {error.reason}"


def escaped_point(point: int) -> str:
    return f"\\x{point:02x}" if point < 0x100 else f"\\u{point:04x}" if point < 0x10000 else f"\\U{point:08x}"


def _named(character: str) -> str:
    import unicodedata

    name = unicodedata.name(character, "")
    return f"\\N{{{name}}}" if name else escaped_point(ord(character))


def _passed_surrogates(error: Any, faulty: str) -> tuple[Any, int]:
    """Codes each surrogate as if it were a character."""
    kind = error.encoding.replace("-le", "")
    if kind not in ("utf-8", "utf-16", "utf-16-be", "utf-32", "utf-32-be"):
        if kind not in ("ascii", "latin-1", "charmap", "unicodeescape", "rawunicodeescape"):
            not_modelled(f"surrogatepass in {kind}")
        raise error
    size, step = 3 if kind == "utf-8" else 2 if "16" in kind else 4, 1 if kind.endswith("be") else -1
    if isinstance(error, UnicodeEncodeError):
        units = [ord(character) for character in faulty]
        if not all([0xD800 <= unit <= 0xDFFF for unit in units]):
            raise error
        parts = [utf8_of(unit) if size == 3 else latin1(unit.to_bytes(size))[::step] for unit in units]
        return bytes_like(b"", "".join(parts)), error.end
    data = error.object[error.start : error.start + size]
    if len(data) < size or size == 3 and not (data[0] == 0xED and data[1] // 64 == 2 == data[2] // 64):
        raise error
    unit = 0xD000 + data[1] % 64 * 64 + data[2] % 64 if size == 3 else int.from_bytes(data[::step])
    if not 0xD800 <= unit <= 0xDFFF:
        raise error
    return chr(unit), error.start + size


def _escaped_surrogates(error: Any, faulty: str) -> tuple[Any, int]:
    if isinstance(error, UnicodeEncodeError):
        if end_of_run(faulty, 0, (False, "\udc80\udcff", "", True)) < len(faulty):
            raise error
        return bytes([ord(character) - 0xDC00 for character in faulty]), error.end
    count = end_of_run(faulty[:4], 0, (False, "\x80\xff", "", True))
    if count == 0:
        raise error
    return "".join([chr(0xDC00 + ord(byte)) for byte in faulty[:count]]), error.start + count


def standard_handling(handler: str, error: Any) -> tuple[Any, int]:
    if handler == "strict":
        raise error
    reads_setting("the error handlers of codecs", ("register_error",), ())
    encodes = isinstance(error, UnicodeEncodeError)
    if isinstance(error, UnicodeTranslateError):
        not_modelled("handling a UnicodeTranslateError")
    if not (encodes or isinstance(error, UnicodeDecodeError) and handler not in ("xmlcharrefreplace", "namereplace")):
        raise TypeError(f"don't know how to handle {type(error).__name__} in error callback")
    if not 0 <= error.start < error.end <= len(error.object):
        not_modelled("handling an error that lies outside its object")
    faulty = (error.object if encodes else latin1(error.object))[error.start : error.end]
    if handler == "surrogatepass":
        return _passed_surrogates(error, faulty)
    if handler == "surrogateescape":
        return _escaped_surrogates(error, faulty)
    if handler in ("ignore", "replace"):
        return "" if handler == "ignore" else "?" * len(faulty) if encodes else "\ufffd", error.end
    if handler == "xmlcharrefreplace":
        return "".join([f"&#{ord(character)};" for character in faulty]), error.end
    return "".join([_named(c) if handler == "namereplace" else escaped_point(ord(c)) for c in faulty]), error.end


def is_standard_handler(handler: str) -> bool:
    names = "strict ignore replace backslashreplace xmlcharrefreplace namereplace surrogateescape surrogatepass"
    return handler in names.split()


def handled_error(error: Any, handler: str) -> tuple[Any, int]:
    if is_standard_handler(handler):
        return standard_handling(handler, error)
    import _codecs

    subject = error.object
    result = _codecs.lookup_error(handler)(error)
    allowed = (str, bytes) if isinstance(subject, str) else str
    if not (isinstance(result, tuple) and len(result) == 2 and isinstance(result[0], allowed)):
        raise TypeError("an error handler must return a replacement and a position")
    if error.object != subject:
        not_modelled("an error handler that changes the object")
    at = as_size(result[1])
    if not -len(subject) <= at <= len(subject):
        raise IndexError(f"position {at} from error handler out of bounds")
    return result[0], at + len(subject) * (at < 0)


def after_encoding_error(error: UnicodeEncodeError, handler: str, size: int) -> tuple[str, int]:
    """The bytes that replace the fault, in a codec where text must lie below size to serve as them."""
    if handler == "surrogateescape":  # These codecs blame only what cannot be escaped.
        start = end_of_run(error.object, error.start, (False, "\udc80\udcff", "", True))
        if start < error.end:
            raise UnicodeEncodeError(error.encoding, error.object, start, error.end, error.reason)
    replacement, at = handled_error(error, handler)
    if isinstance(replacement, bytes):
        return latin1(replacement), at
    if end_of_run(str.__str__(replacement), 0, (False, "\0" + chr(size - 1), "", True)) < len(replacement):
        raise error
    return replacement, at


def after_decoding_error(name: str, encoded: str, start: int, end: int, reason: str, handler: str) -> tuple[str, int]:
    return handled_error(UnicodeDecodeError(name, bytes_like(b"", encoded), start, end, reason), handler)
