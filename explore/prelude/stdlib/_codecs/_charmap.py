"""The encodings that a table defines, with a byte for each character."""

from __future__ import annotations

from _pinaka.coding_errors import after_decoding_error, handled_error
from _pinaka.native.core import not_modelled
from _pinaka.native.formats import mapped
from _pinaka.native.text import between, end_of_run, latin1

_UNDEFINED = "character maps to <undefined>"


def _byte_for(table: dict[int, int | None], character: str) -> str:
    byte = table.get(ord(character))
    if byte is not None and (type(byte) is not int or not 0 <= byte < 256):
        not_modelled("a charmap that gives more than a byte")
    return "" if byte is None else chr(byte)


def encode_by_table(table: dict[int, int | None], text: str, handler: str) -> str:
    if type(table) is not dict:
        not_modelled("a charmap that is no dict")
    encoded, at = "", 0
    while at < len(text):
        if byte := _byte_for(table, text[at]):
            encoded, at = encoded + byte, at + 1
            continue
        end = at + 1
        while end < len(text) and not _byte_for(table, text[end]):
            end += 1
        error = UnicodeEncodeError("charmap", text, at, end, _UNDEFINED)
        more, at = handled_error(error, handler)
        parts = [latin1(more)] if isinstance(more, bytes) else [_byte_for(table, character) for character in more]
        if not isinstance(more, bytes) and "" in parts:
            raise error
        encoded += "".join(parts)
    return encoded


def decode_by_table(table: str, encoded: str, handler: str) -> str:
    if type(table) is not str:
        not_modelled("a charmap that is no str")
    whole = mapped(encoded, table.ljust(256, "\ufffe"))
    text, at = "", 0
    while (start := end_of_run(whole, at, (True, "\ufffe\ufffe", "", True))) < len(whole):
        text += between(whole, at, start)
        more, at = after_decoding_error("charmap", encoded, start, start + 1, _UNDEFINED, handler)
        text += more
    return text + between(whole, at, len(whole))
