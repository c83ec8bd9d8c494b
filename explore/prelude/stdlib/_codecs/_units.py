"""UTF-16 and UTF-32, in units of 2 or 4 bytes. A negative order is little-endian, and 0 is that with a mark."""

from _pinaka.coding_errors import after_decoding_error, handled_error
from _pinaka.native.text import latin1


def _name(size: int, order: int) -> str:
    return f"utf-{8 * size}" + ("-le" if order < 0 else "-be" if order > 0 else "")


def _written(size: int, order: int, unit: int) -> str:
    return latin1(unit.to_bytes(size, "big" if order > 0 else "little"))


def _read(size: int, order: int, encoded: str, at: int) -> int:
    unit = 0
    for place in range(size):
        unit = 256 * unit + ord(encoded[at + place if order > 0 else at + size - 1 - place])
    return unit


def encode_units(size: int, order: int, text: str, handler: str) -> str:
    encoded, at = "" if order else _written(size, order, 0xFEFF), 0
    while at < len(text):
        point, at = ord(text[at]), at + 1
        if 0xD800 <= point <= 0xDFFF:
            error = UnicodeEncodeError(_name(size, order), text, at - 1, at, "surrogates not allowed")
            more, at = handled_error(error, handler)
            if len(more) % size if isinstance(more, bytes) else not more.isascii():
                raise error
            encoded += latin1(more) if isinstance(more, bytes) else encode_units(size, order or -1, more, handler)
        elif size == 2 and point > 0xFFFF:
            high, low = divmod(point - 0x10000, 0x400)
            encoded += _written(size, order, 0xD800 + high) + _written(size, order, 0xDC00 + low)
        else:
            encoded += _written(size, order, point)
    return encoded


def _point_at(size: int, order: int, encoded: str, at: int) -> tuple[int, int, str]:
    """The code point that starts here, where it or the fault ends, and what is wrong with it."""
    if at + size > len(encoded):
        return 0, len(encoded), "truncated data"
    unit, end = _read(size, order, encoded, at), at + size
    if unit > 0x10FFFF:
        return 0, end, "code point not in range(0x110000)"
    if not 0xD800 <= unit <= 0xDFFF:
        return unit, end, ""
    if size == 4:
        return 0, end, "code point in surrogate code point range(0xd800, 0xe000)"
    if unit >= 0xDC00:
        return 0, end, "illegal encoding"
    if end + size > len(encoded):
        return 0, len(encoded), "unexpected end of data"
    low = _read(size, order, encoded, end)
    if not 0xDC00 <= low <= 0xDFFF:
        return 0, end, "illegal UTF-16 surrogate"
    return 0x10000 + (unit - 0xD800) * 0x400 + low - 0xDC00, end + size, ""


def decode_units(size: int, order: int, encoded: str, handler: str, final: bool) -> tuple[str, int, int]:
    """The text, how many bytes it took, and their order if that is known."""
    text, at = "", 0
    for marked in () if order else (-1, 1):
        if encoded.startswith(_written(size, marked, 0xFEFF)):
            order, at = marked, size
    while at < len(encoded):
        point, end, fault = _point_at(size, order, encoded, at)
        if not fault:
            text, at = text + chr(point), end
        elif not final and fault.endswith("data"):
            break
        else:
            more, at = after_decoding_error(_name(size, order or -1), encoded, at, end, fault, handler)
            text += more
    return text, at, order
