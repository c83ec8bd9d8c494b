"""strptime in the C locale: a backtracking search for the first way in which the format reads a start of the text."""

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _pinaka.native.text import concretized
from _pinaka.operators import choose

from ._gregorian import check_year, civil, is_outside, new_year
from ._iso import digits_at
from ._strftime import MONTHS, WEEKDAYS
from ._timedelta import SECOND, span
from ._zones import timezone

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The widths that each numeric directive tries, and its least and greatest value.
_NUMBERS = {
    "Y": ((4,), 0, 9999),
    "y": ((2,), 0, 99),
    "m": ((2, 1), 1, 12),
    "d": ((2, 1), 1, 31),
    "j": ((3, 2, 1), 1, 366),
    "H": ((2, 1), 0, 23),
    "I": ((2, 1), 1, 12),
    "M": ((2, 1), 0, 59),
    "S": ((2, 1), 0, 61),
    "f": ((6, 5, 4, 3, 2, 1), 0, 999_999),
}
_WORDS = {
    "B": MONTHS,
    "b": tuple([name[:3] for name in MONTHS]),
    "A": WEEKDAYS,
    "a": tuple([name[:3] for name in WEEKDAYS]),
    "p": ("am", "pm"),
}
_SHORTHANDS = {"c": "%a %b %d %H:%M:%S %Y", "x": "%m/%d/%y", "X": "%H:%M:%S"}


def _tokens(format: str) -> list[str]:
    """Splits a format into directives and single characters. A blank stands for any run of space."""
    tokens: list[str] = []
    at = 0
    while at < len(format):
        character, code = format[at], format[at + 1 : at + 2]
        at += 2 if character == "%" else 1
        if character.isspace():
            tokens += [] if tokens[-1:] == [" "] else [" "]
        elif character != "%" or code == "%":
            tokens.append(character)
        elif code in _SHORTHANDS:
            tokens += _tokens(_SHORTHANDS[code])
        elif code in _NUMBERS or code in _WORDS or code == "z":
            tokens.append("%" + code)
        elif code and (code in "GUVWZuw" or not code.isalpha()):
            not_modelled(f"%{code} in strptime")
        else:
            raise ValueError(f"'{code}' is a bad directive in format '{format}'")
    return tokens


def _has_word(text: str, at: int, word: str) -> bool:
    if at + len(word) > len(text):
        return False
    found = True
    for index in range(len(word)):
        found &= (text[at + index] == word[index].lower()) | (text[at + index] == word[index].upper())
    return found


def _number(text: str, at: int, width: int, least: int, most: int) -> int | None:
    if at + width > len(text):
        return None
    valid, value = digits_at(text, at, width)
    return value if valid & (value >= least) & (value <= most) else None


def _offset_readings(text: str, at: int) -> list[tuple[int, int | None]]:
    """The longest comes first. An offset that mixes the forms with and without colons is read as None."""
    sign = text[at : at + 1]
    if sign == "Z":
        return [(at + 1, 0)]
    hours = _number(text, at + 1, 2, 0, 99) if (sign == "+") | (sign == "-") else None
    if hours is None:
        return []
    sizes, size, colons, at = [], hours * 3600 * SECOND, [], at + 3
    for unit in (60 * SECOND, SECOND):
        colons.append(1 if text[at : at + 1] == ":" else 0)
        amount = _number(text, at + colons[-1], 2, 0, 59)
        if amount is None:
            break
        at, size = at + colons[-1] + 2, size + amount * unit
        sizes.append((at, size, colons[0] == colons[-1]))
    if len(sizes) == 2 and text[at : at + 1] == ".":
        for width in range(1, 7):
            fraction = _number(text, at + 1, width, 0, 999_999)
            if fraction is None:
                break
            sizes.append((at + 1 + width, size + fraction * 10 ** (6 - width), colons[0] == colons[1]))
    return [(end, choose(sign == "-", -size, size) if is_even else None) for end, size, is_even in sizes[::-1]]


class _Reader:
    def __init__(self, text: str, tokens: list[str]) -> None:
        self.text, self.tokens = text, tokens
        self.found: dict[str, Any] = {}  # by directive, in the order of the format

    def rest(self, index: int, at: int) -> int | None:
        """Reads the tokens from an index on, and gives the position at which they end."""
        if index == len(self.tokens):
            return at
        text, token = self.text, self.tokens[index]
        if token == " ":
            # Only a day can start with a blank, and it reads as well without.
            if not text[at : at + 1].isspace():
                return None
            while text[at + 1 : at + 2].isspace():
                at += 1
            return self.rest(index + 1, at + 1)
        if len(token) == 1:
            return self.rest(index + 1, at + 1) if _has_word(text, at, token) else None
        if token[1] in _NUMBERS:
            return self.number(index, at)
        if token == "%z":
            for after, offset in _offset_readings(text, at):
                if (end := self.take(index, after, offset)) is not None:
                    return end
            return None
        for number, word in enumerate(_WORDS[token[1]]):
            if _has_word(text, at, word):
                return self.take(index, at + len(word), number)
        return None

    def number(self, index: int, at: int) -> int | None:
        code = self.tokens[index][1]
        widths, least, most = _NUMBERS[code]
        if code == "d" and self.text[at : at + 1] == " ":
            widths, at = (1,), at + 1
        for width in widths:
            value = _number(self.text, at, width, least, most)
            if value is not None:
                end = self.take(index, at + width, value * 10 ** (6 - width) if code == "f" else value)
                if end is not None:
                    return end
        return None

    def take(self, index: int, after: int, value: int | None) -> int | None:
        self.found[self.tokens[index][1]] = value
        return self.rest(index + 1, after)


def _arguments(found: dict[str, Any]) -> tuple[Any, ...]:
    """Of two directives for one field, the later counts."""
    fields = {"Y": 1900, "m": 1, "d": 1, "H": 0, "M": 0, "S": 0, "f": 0}
    for code, value in found.items():
        if code == "y":
            fields["Y"] = value + choose(value < 69, 2000, 1900)
        elif code == "I":
            fields["H"] = value % 12 + 12 * found.get("p", 0)
        elif code in "bB":
            fields["m"] = value + 1
        elif code in fields:
            fields[code] = value
    if "j" in found:
        if "d" in found:
            not_modelled("%j with %d in strptime")
        check_year(fields["Y"])
        days = new_year(fields["Y"]) + found["j"] - 1
        if is_outside(days):
            raise ValueError("year 10000 is out of range")
        fields["Y"], fields["m"], fields["d"] = civil(days)
    if "z" not in found:
        return tuple(fields.values())
    if found["z"] is None:
        raise ValueError("Inconsistent use of : in an offset")
    return *fields.values(), timezone(span(found["z"]))


def parse(text: str, format: str) -> tuple[Any, ...]:
    """Gives the arguments of datetime."""
    if not isinstance(text, str) or not isinstance(format, str):
        raise TypeError("strptime() arguments must be str")
    format = concretized(format, "a symbolic format of strptime")
    tokens = _tokens(format)
    if any([len(token) == 2 and tokens.count(token) > 1 for token in tokens]):
        not_modelled("a directive that is repeated in strptime")
    if not format.isascii() or not text.isascii():
        not_modelled("strptime beyond ASCII")
    reader = _Reader(text, tokens)
    end = reader.rest(0, 0)
    if end is None:
        raise ValueError(f"time data {text!r} does not match format {format!r}")
    if end != len(text):
        raise ValueError(f"unconverted data remains: {text[end:]}")
    return _arguments(reader.found)
