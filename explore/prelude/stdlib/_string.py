"""The parsers of format strings that string.Formatter uses."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.fields import first_of, split_field
from _pinaka.native.text import concretized

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def _text(value: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"expected str, got {type(value).__name__}")
    return concretized(str.__str__(value), "a symbolic template")


def formatter_parser(template: str, /) -> Iterator[tuple[str, str | None, str | None, str | None]]:
    return _pieces(_text(template))


def _pieces(template: str) -> Iterator[tuple[str, str | None, str | None, str | None]]:
    while template:
        at = first_of(template, "{}")
        literal, brace, template = template[:at], template[at : at + 1], template[at + 1 :]
        if not brace or template.startswith(brace):
            template = template[1:]
            yield literal + brace, None, None, None
        elif brace == "}" or not template:
            raise ValueError(f"Single '{brace}' encountered in format string")
        else:
            name, conversion, spec, template = split_field(template)
            yield literal, name, spec, conversion.strip("\0") or None


def formatter_field_name_split(name: str, /) -> tuple[int | str, Iterator[tuple[bool, int | str]]]:
    name = _text(name)
    at = first_of(name, ".[")
    return _key(name[:at]), _accessors(name[at:])


def _key(text: str) -> int | str:
    return int(text) if text.isdecimal() else text


def _accessors(rest: str) -> Iterator[tuple[bool, int | str]]:
    while rest:
        mark, rest = rest[0], rest[1:]
        at = first_of(rest, ".[" if mark == "." else "]")
        if mark not in ".[" or at == 0 or (mark == "[" and at == len(rest)):
            raise ValueError("Invalid field name in format string")
        yield (True, rest[:at]) if mark == "." else (False, _key(rest[:at]))
        rest = rest[at + (mark == "[") :]
