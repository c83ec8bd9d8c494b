"""str.encode and bytes.decode, and the codecs that need no look-up: ASCII, Latin-1 and UTF-8.

Bytes travel as their Latin-1 text.
"""

from typing import Any

from _pinaka.coding_errors import after_decoding_error, after_encoding_error
from _pinaka.native.core import MISSING, assume
from _pinaka.native.text import (
    between,
    concretized,
    encoded_approximation,
    end_of_run,
    latin1,
    may_approximate,
    some_count,
    some_text,
    unshield,
)

_REPLACING = ("ignore", "replace", "backslashreplace")  # the handlers that never fail, in either direction


def coding_argument(value: Any, default: str) -> str:
    """The name of an encoding or of an error handler."""
    if value is MISSING:
        return default
    if not isinstance(value, str):
        raise TypeError(f"argument must be str, not {type(value).__name__}")
    name = concretized(str.__str__(value), "a symbolic encoding or error handler")
    if "\0" in (name if name.isascii() else encode_utf8(name, "strict")):
        raise ValueError("embedded null character")
    return name


def _size_of(encoding: str) -> int:
    """How many code points the encoding has, or 0 if it has to be looked up."""
    name = encoding.lower().replace("_", "-") if encoding.isascii() else ""
    if name in ("utf8", "utf-8"):
        return 0x110000
    if name in ("ascii", "us-ascii"):
        return 0x80
    return 0x100 if name in ("latin1", "latin-1", "iso-8859-1", "iso8859-1") else 0


def _by_registry(direction: int, value: Any, encoding: str, errors: Any) -> Any:
    import _codecs

    codec = _codecs.lookup(encoding)
    if not getattr(codec, "_is_text_encoding", True):
        raise LookupError(f"'{encoding}' is not a text encoding")
    result = _codecs._run(codec[direction], value, errors)  # type: ignore[attr-defined]
    if not isinstance(result, str if direction else (bytes, bytearray)):
        raise TypeError(f"'{encoding}' returned '{type(result).__name__}'")
    return result


def encode_text(text: str, encoding: Any, errors: Any) -> str:
    name, handler = coding_argument(encoding, "utf-8"), coding_argument(errors, "strict")
    size = _size_of(name)
    if size == 0:
        return latin1(_by_registry(0, text, name, errors))
    return encode_utf8(text, handler) if size > 0x100 else encode_below(size, text, handler)


def decode_bytes(data: object, encoding: Any, errors: Any) -> str:
    name, handler = coding_argument(encoding, "utf-8"), coding_argument(errors, "strict")
    encoded, size = latin1(data), _size_of(name)
    if size == 0:
        return _by_registry(1, memoryview(bytes(encoded, "latin-1")), name, errors) if encoded else ""
    if size == 0x100:
        return encoded
    return decode_ascii(encoded, handler) if size == 0x80 else decode_utf8(encoded, handler, True)[0]


def encode_below(size: int, text: str, handler: str) -> str:
    """ASCII or Latin-1."""
    if text.isascii():
        return text
    if handler in _REPLACING and may_approximate(text):
        encoded = unshield(some_text())
        assume(size > 0x80 or encoded.isascii())
        return encoded
    name, ranges = "ascii" if size == 0x80 else "latin-1", "\0" + chr(size - 1)
    encoded, at = "", 0
    while (start := end_of_run(text, at, (False, ranges, "", True))) < len(text):
        end = end_of_run(text, start, (True, ranges, "", True))
        error = UnicodeEncodeError(name, text, start, end, f"ordinal not in range({size})")
        encoded += between(text, at, start)
        more, at = after_encoding_error(error, handler, size)
        encoded += more
    return encoded + between(text, at, len(text))


def encode_utf8(text: str, handler: str) -> str:
    if text.isascii():
        return text
    approximation = encoded_approximation(text)
    if approximation is not None:
        return unshield(approximation)
    if handler in _REPLACING and may_approximate(text):
        return unshield(some_text())
    if handler == "strict" and (at := end_of_run(text, 0, (True, "\ud800\udfff", "", True))) < len(text):
        _after_surrogates(text, at, handler)  # What precedes an error that is raised need not be encoded.
    encoded, at = "", 0
    while at < len(text):
        point = ord(text[at])
        if (point >= 0xD800) & (point <= 0xDFFF):
            more, at = _after_surrogates(text, at, handler)
        else:
            more, at = utf8_of(point), at + 1
        encoded += more
    return encoded


def _after_surrogates(text: str, at: int, handler: str) -> tuple[str, int]:
    end = end_of_run(text, at, (False, "\ud800\udfff", "", True))
    return after_encoding_error(UnicodeEncodeError("utf-8", text, at, end, "surrogates not allowed"), handler, 0x80)


def utf8_of(point: int) -> str:
    if point < 0x80:
        return chr(point)
    following = 1 if point < 0x800 else 2 if point < 0x10000 else 3
    encoded = chr((0xC0, 0xE0, 0xF0)[following - 1] + point // 64**following)
    for place in range(following - 1, -1, -1):
        encoded += chr(0x80 + point // 64**place % 64)
    return encoded


def _some_decoded(encoded: str, handler: str) -> str:
    """An approximation of decoding bytes beyond ASCII."""
    text = some_text()
    if handler != "surrogateescape":
        assume(end_of_run(text, 0, (True, "\ud800\udfff", "", True)) == len(text))
    if handler != "backslashreplace":
        assume(len(text) <= len(encoded))
    if handler != "ignore":
        assume(len(text) > 0)
    return text


def decode_ascii(encoded: str, handler: str) -> str:
    if encoded.isascii():
        return encoded
    if (handler in _REPLACING or handler == "surrogateescape") and may_approximate(encoded):
        return _some_decoded(encoded, handler)
    text, at = "", 0
    while (start := end_of_run(encoded, at, (False, "\0\x7f", "", True))) < len(encoded):
        text += between(encoded, at, start)
        more, at = after_decoding_error("ascii", encoded, start, start + 1, "ordinal not in range(128)", handler)
        text += more
    return text + between(encoded, at, len(encoded))


def decode_utf8(encoded: str, handler: str, final: bool) -> tuple[str, int]:
    """The text, and how many bytes it took."""
    if encoded.isascii():
        return encoded, len(encoded)
    if final and (handler in _REPLACING or handler in ("strict", "surrogateescape")) and may_approximate(encoded):
        if handler == "strict" and some_count() == 0:
            start = min(some_count(), len(encoded) - 1)
            end = min(start + 1 + some_count(), len(encoded))
            after_decoding_error("utf-8", encoded, start, end, some_text(), handler)
        return _some_decoded(encoded, handler), len(encoded)
    text, at = "", 0
    while at < len(encoded):
        point, end, fault = _read_utf8(encoded, at)
        if not fault:
            text, at = text + chr(point), end
        elif not final and (fault == "unexpected end of data" or _opens_surrogate(encoded[at:])):
            break
        else:
            more, at = after_decoding_error("utf-8", encoded, at, end, fault, handler)
            text += more
    return text, at


def _opens_surrogate(rest: str) -> bool:
    return len(rest) == 2 and "\xed\xa0" <= rest <= "\xed\xbf"


def _read_utf8(encoded: str, at: int) -> tuple[int, int, str]:
    """The code point that starts here, where its valid bytes end, and what is wrong with it."""
    lead, at = ord(encoded[at]), at + 1
    if lead < 0x80:
        return lead, at, ""
    if not 0xC2 <= lead <= 0xF4:
        return 0, at, "invalid start byte"
    following = 1 if lead < 0xE0 else 2 if lead < 0xF0 else 3
    # The second byte rules out overlong forms, surrogates, and what lies beyond Unicode.
    least = 0x80 + 0x20 * (lead == 0xE0) + 0x10 * (lead == 0xF0)
    most = 0xBF - 0x20 * (lead == 0xED) - 0x30 * (lead == 0xF4)
    point = lead % (64 >> following)
    for _ in range(following):
        if at == len(encoded):
            return 0, at, "unexpected end of data"
        if not least <= ord(encoded[at]) <= most:
            return 0, at, "invalid continuation byte"
        point, at = point * 64 + ord(encoded[at]) - 0x80, at + 1
        least, most = 0x80, 0xBF
    return point, at, ""
