"""ASCII, Latin-1 and UTF-8. Bytes travel as their Latin-1 text."""

from typing import Any

from _pinaka.native.core import MISSING, not_modelled
from _pinaka.native.text import concretized, encoded_approximation, latin1, raise_coding_error, unshield


def _codec(encoding: Any, errors: Any) -> tuple[int, str]:
    """How many code points the encoding has, and the name of the error handler."""
    name = "utf8" if encoding is MISSING else concretized(encoding, "a symbolic encoding").lower().replace("_", "-")
    handler = "strict" if errors is MISSING else concretized(errors, "a symbolic error handler")
    if handler not in ("strict", "ignore", "replace"):
        not_modelled(f"the error handler {handler}")
    if name in ("utf8", "utf-8"):
        return 0x110000, handler
    if name in ("ascii", "us-ascii"):
        return 0x80, handler
    if name in ("latin1", "latin-1", "iso-8859-1"):
        return 0x100, handler
    not_modelled(f"the encoding {name}")


def _stand_in(error: type, handler: str, replacement: str) -> str:
    if handler == "strict":
        raise_coding_error(error)
    return replacement if handler == "replace" else ""


def encode_text(text: str, encoding: Any, errors: Any) -> str:
    size, handler = _codec(encoding, errors)
    if text.isascii():
        return text
    if size == 0x80 and handler == "strict":
        raise_coding_error(UnicodeEncodeError)
    approximation = encoded_approximation(text) if size > 0x100 else None
    if approximation is not None:
        return unshield(approximation)
    encoded = ""
    for character in text:
        point = ord(character)
        if point >= size or 0xD800 <= point <= 0xDFFF:
            encoded += _stand_in(UnicodeEncodeError, handler, "?")
        else:
            encoded += character if size == 0x100 or point < 0x80 else _utf8(point)
    return encoded


def _utf8(point: int) -> str:
    following = 1 if point < 0x800 else 2 if point < 0x10000 else 3
    encoded = chr((0xC0, 0xE0, 0xF0)[following - 1] + point // 64**following)
    for place in range(following - 1, -1, -1):
        encoded += chr(0x80 + point // 64**place % 64)
    return encoded


def decode_bytes(data: object, encoding: Any, errors: Any) -> str:
    encoded = latin1(data)
    size, handler = _codec(encoding, errors)
    if size == 0x100 or encoded.isascii():
        return encoded
    if size == 0x80 and handler == "strict":
        raise_coding_error(UnicodeDecodeError)
    text = ""
    at = 0
    while at < len(encoded):
        point, at = ord(encoded[at]), at + 1
        if point >= 0x80:
            point, at = _read_utf8(point, encoded, at) if size > 0x80 else (-1, at)
        text += chr(point) if point >= 0 else _stand_in(UnicodeDecodeError, handler, "\ufffd")
    return text


def _read_utf8(lead: int, encoded: str, at: int) -> tuple[int, int]:
    """The code point that starts with lead, or -1, and where its valid bytes end."""
    if not 0xC2 <= lead <= 0xF4:
        return -1, at
    following = 1 if lead < 0xE0 else 2 if lead < 0xF0 else 3
    # The second byte rules out overlong forms, surrogates, and what lies beyond Unicode.
    least = 0x80 + 0x20 * (lead == 0xE0) + 0x10 * (lead == 0xF0)
    most = 0xBF - 0x20 * (lead == 0xED) - 0x30 * (lead == 0xF4)
    point = lead % (64 >> following)
    for _ in range(following):
        if at == len(encoded) or not least <= ord(encoded[at]) <= most:
            return -1, at
        point, at = point * 64 + ord(encoded[at]) - 0x80, at + 1
        least, most = 0x80, 0xBF
    return point, at
