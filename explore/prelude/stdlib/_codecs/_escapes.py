"""The escapes of string literals. The raw form has only those of 4 and 8 digits."""

from _pinaka.coding_errors import after_decoding_error, escaped_point
from _pinaka.native.core import not_modelled
from _pinaka.native.text import between, end_of_run

_LETTERS, _MEANINGS = "\\tnr'\"abfv", "\\\t\n\r'\"\a\b\f\v"


def _escaped(raw: bool, character: str) -> str:
    if not raw and character in _MEANINGS[:4]:
        return "\\" + _LETTERS[_MEANINGS.index(character)]
    return character if (character <= "\xff" if raw else " " <= character <= "~") else escaped_point(ord(character))


def encode_escapes(raw: bool, text: str, handler: str) -> str:
    return "".join([_escaped(raw, character) for character in text])


def _escape_at(raw: bool, encoded: str, at: int) -> tuple[str, int, str]:
    """What the escape means whose letter stands here, where it ends, and what is wrong with it."""
    if at == len(encoded):
        return "\\", at, "" if raw else "\\ at end of string"
    letter, end = encoded[at], at + 1
    if letter in ("uU" if raw else "xuU"):
        size = 2 << "xuU".index(letter)
        digits = encoded[end : end + size]
        if (count := end_of_run(digits, 0, (False, "09afAF", "", True))) < size:
            return "", end + count, "truncated \\" + letter + "X" * size + " escape"
        if int(digits, 16) > 0x10FFFF:
            return "", end + size, "\\Uxxxxxxxx out of range" if raw else "illegal Unicode character"
        return chr(int(digits, 16)), end + size, ""
    if not raw:
        if letter == "N":
            not_modelled("the escape \\N in unicode_escape")
        if count := end_of_run(encoded[at : at + 3], 0, (False, "07", "", True)):
            return chr(int(encoded[at : at + count], 8)), at + count, ""
        if letter in _LETTERS + "\n":
            return "" if letter == "\n" else _MEANINGS[_LETTERS.index(letter)], end, ""
    return "\\" + letter, end, ""


def decode_escapes(raw: bool, encoded: str, handler: str, final: bool) -> tuple[str, int]:
    text, at = "", 0
    while (start := end_of_run(encoded, at, (True, "\\\\", "", True))) < len(encoded):
        text += between(encoded, at, start)
        more, at, fault = _escape_at(raw, encoded, start + 1)
        if not final and at == len(encoded) and (at == start + 1 or fault.startswith("truncated")):
            return text, start
        if fault:
            more, at = after_decoding_error("raw" * raw + "unicodeescape", encoded, start, at, fault, handler)
        text += more
    return text + between(encoded, at, len(encoded)), len(encoded)
