"""Turns a pattern into the instructions of _code."""

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _pinaka.native.reflection import python_version
from _pinaka.native.text import end_of_run

from ._code import Piece, atomic, either, possessive, repeated, unknown, with_other_cases

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

IGNORECASE, LOCALE, MULTILINE, DOTALL, UNICODE, VERBOSE, ASCII = 2, 4, 8, 16, 32, 64, 256
CONTROLS = "a\af\fn\nr\rt\tv\v\\\\"  # each letter, and what it stands for after a backslash
OCTAL = (False, "07", "", True)
_DIGITS = "0123456789"
_BLANKS = " \t\n\r\v\f"
_FLAG_LETTERS = "imsxauL"


class error(Exception):
    """A pattern or a replacement is malformed."""

    def __init__(self, msg: str, pattern: object = None, pos: object = None) -> None:
        if pattern is not None or pos is not None:
            not_modelled("re.error with a position")
        super().__init__(msg)


if python_version() >= 13:
    error = type("PatternError", (error,), {"__module__": "re"})  # type: ignore[assignment, misc]


def control(letter: str) -> str:
    """The character that a backslash makes of letter, or ""."""
    at = CONTROLS[::2].find(letter)
    return CONTROLS[2 * at + 1] if at >= 0 else ""


def octal(digits: str) -> str:
    if int(digits, 8) > 0o377:
        raise error(f"octal escape value \\{digits} outside of range 0-0o377")
    return chr(int(digits, 8))


def _flags(letters: str) -> int:
    flags = 0
    for letter in letters:
        flags |= (IGNORECASE, MULTILINE, DOTALL, VERBOSE, ASCII, UNICODE, LOCALE)[_FLAG_LETTERS.index(letter)]
    return flags


def _tests_category(instruction: Any) -> bool:
    return instruction[0] == "set" and bool(instruction[1][2])


class Parser:
    def __init__(self, pattern: str, flags: int, of_bytes: bool) -> None:
        self.rest = pattern
        self.of_bytes = of_bytes
        self.flags = flags
        self.names: dict[str, int] = {}
        self.widths: list[int | None] = [None]  # the least of each group, once it is closed
        self.fixed: list[int] = []  # the groups of one width
        self.characters = 0  # how many tests of a character have been read
        self.counters = 0  # how many marks the repetitions need
        self.tested = 0  # the last group that a condition names
        self.behind = -1  # within a lookbehind, how many groups precede it
        self.varies_behind = False
        self.skip_comments()
        while self.rest.startswith("(?") and (letters := self.rest[2:].partition(")")[0]):
            if letters.strip(_FLAG_LETTERS) or not self.take(f"(?{letters})"):
                break
            self.flags |= self.inline_flags(letters)
            self.skip_comments()
        if self.flags & ~_flags(_FLAG_LETTERS):
            not_modelled("a pattern with these flags")
        self.flags |= 0 if of_bytes or self.flags & ASCII else UNICODE
        self.whole = self.alternatives()
        self.widths[0] = self.whole.least
        if self.clashes(self.flags):
            raise ValueError("these flags are incompatible, or do not suit the class of the pattern")
        if self.rest:
            raise error("unbalanced parenthesis")
        if self.tested >= len(self.widths):
            raise error(f"invalid group reference {self.tested}")
        if self.varies_behind:
            raise error("look-behind requires fixed-width pattern")

    def blank_marks(self) -> list[int]:
        return [-1] * (2 * len(self.widths) + self.counters + 1)

    def clashes(self, flags: int) -> bool:
        return flags & (ASCII | UNICODE | LOCALE) not in (0, ASCII, LOCALE if self.of_bytes else UNICODE)

    def inline_flags(self, letters: str) -> int:
        if self.clashes(_flags(letters)):
            raise error("bad inline flags")
        return _flags(letters)

    def take(self, text: str) -> bool:
        if not self.rest.startswith(text):
            return False
        self.rest = self.rest[len(text) :]
        return True

    def next(self) -> str:
        if not self.rest:
            raise error("unexpected end of pattern")
        character, self.rest = self.rest[0], self.rest[1:]
        return character

    def alternatives(self) -> Piece:
        pieces = [self.sequence()]
        while self.take("|"):
            pieces.append(self.sequence())
        return either(pieces)

    def skip_comments(self) -> None:
        while self.rest.startswith(("(?#", "#", *_BLANKS) if self.flags & VERBOSE else "(?#"):
            if self.take("(?#"):
                self.skip_past(")")
            elif self.take("#"):
                self.skip_past("\n")
            else:
                self.rest = self.rest.lstrip(_BLANKS)

    def skip_past(self, closing: str) -> None:
        """A backslash takes the next character with it, even in a comment."""
        while True:
            self.rest = self.rest[end_of_run(self.rest, 0, (True, closing * 2 + "\\\\", "", True)) :]
            if not self.rest and closing == "\n" or self.next() == closing:
                return
            self.next()

    def sequence(self) -> Piece:
        result = Piece([])
        self.skip_comments()
        while self.rest and self.rest[0] not in "|)":
            if self.bounds():
                raise error("nothing to repeat, or a multiple repeat")
            groups, is_group = len(self.widths), self.rest[0] == "("
            piece = self.atom()
            self.skip_comments()
            if bounds := self.bounds():
                if not is_group and piece.code[0][0] == "at":
                    raise error("nothing to repeat")
                piece = self.quantified(piece, bounds[0], bounds[1], len(self.widths) - groups)
                self.skip_comments()
            result.extend(piece)
        return result

    def quantified(self, piece: Piece, least: int, most: int | None, groups: int) -> Piece:
        self.counters += 2 * (not piece.is_character())
        slot = -1 - self.counters
        if not self.take("+"):
            return repeated(piece, least, most, not self.take("?"), slot)
        if most != 1 and groups > piece.is_group():  # What it captures differs between releases of 3.12.
            unknown(piece, "a group within what is repeated possessively")
        return possessive(piece, least, most, slot)

    def bounds(self) -> tuple[int, int | None] | None:
        if not self.rest or self.rest[0] not in "*+?{":
            return None
        for mark, bounds in (("*", (0, None)), ("+", (1, None)), ("?", (0, 1))):
            if self.take(mark):
                return bounds
        inside = self.rest[1:].partition("}")[0]
        low, comma, high = inside.partition(",")
        if not inside or (low + high).strip(_DIGITS) or not self.take("{" + inside + "}"):
            return None
        least = int(low or "0")
        most = int(high) if high else None if comma else least
        if most is not None and most < least:
            raise error("min repeat greater than max repeat")
        if max(least, most or 0) >= 2**32 - 1:
            raise OverflowError("the repetition number is too large")
        return least, most

    def one_of(self, ranges: str, categories: str = "", negated: bool = False) -> Piece:
        self.characters += 1
        only_ascii = not self.flags & UNICODE
        cased = with_other_cases(ranges, only_ascii) if self.flags & IGNORECASE else ranges
        piece = Piece([("set", (negated, cased or ranges, categories, only_ascii))], 1)
        return unknown(piece, "ignoring case in this set") if cased is None else piece

    def anchor(self, kind: str) -> Piece:
        return Piece([("at", kind, (False, "", "w", not self.flags & UNICODE))])

    def atom(self) -> Piece:
        character = self.next()
        if character == "(":
            return self.group()
        if character == "[":
            return self.bracket()
        if character == ".":
            return self.one_of("" if self.flags & DOTALL else "\n\n", negated=True)
        if character in "^$":
            return self.anchor(character + "m" * bool(self.flags & MULTILINE))
        if character != "\\":
            return self.one_of(character * 2)
        character = self.next()
        if character == "z" and python_version() >= 14:
            return self.anchor("Z")
        if character in "AZbB":
            return self.anchor("^" if character == "A" else character)
        if character in "dDsSwW":
            return self.one_of("", character)
        if character in _DIGITS[1:] and end_of_run(character + self.rest[:2], 0, OCTAL) < 3:
            return self.backreference(int(character + self.next() if "0" <= self.rest[:1] <= "9" else character))
        return self.one_of(self.escape(character) * 2)

    def escape(self, letter: str) -> str:
        if letter in ("x" if self.of_bytes else "xuU"):
            size = 2 << "xuU".index(letter)
            digits, self.rest = self.rest[:size], self.rest[size:]
            if len(digits) < size or digits.strip(_DIGITS + "abcdefABCDEF") or int(digits, 16) > 0x10FFFF:
                raise error(f"bad escape \\{letter}{digits}")
            return chr(int(digits, 16))
        if letter in _DIGITS[:8]:
            size = end_of_run(self.rest[:2], 0, OCTAL)
            digits, self.rest = letter + self.rest[:size], self.rest[size:]
            return octal(digits)
        if letter == "N" and not self.of_bytes and self.take("{"):
            import unicodedata

            return unicodedata.lookup(self.until("}"))
        if letter.isascii() and letter.isalnum() and not control(letter):
            raise error(f"bad escape \\{letter}")
        return control(letter) or letter

    def backreference(self, group: int) -> Piece:
        least = self.widths[group] if group < len(self.widths) else None
        if least is None:
            raise error(f"invalid group reference {group}")
        if 0 <= self.behind <= group:
            raise error("cannot refer to group defined in the same lookbehind subpattern")
        case = "" if not self.flags & IGNORECASE else "unicode" if self.flags & UNICODE else "ascii"
        return Piece([("again", group, case)], least, group in self.fixed)

    def bracket(self) -> Piece:
        negated = self.take("^")
        ranges = categories = ""
        while not (ranges + categories and self.take("]")):
            low = high = self.member()
            if not self.rest.startswith("-]") and self.take("-"):
                high = self.member()
                if len(low + high) > 2 or high < low:
                    raise error(f"bad character range {low}-{high}")
            if len(low) == 1:
                ranges += low + high
            else:
                categories += low[1]
        return self.one_of(ranges, categories, negated)

    def member(self) -> str:
        """A character, or a category with its backslash."""
        if not self.take("\\"):
            return self.next()
        letter = self.next()
        return "\\" + letter if letter in "dDsSwW" else "\b" if letter == "b" else self.escape(letter)

    def enclosed(self) -> Piece:
        piece = self.alternatives()
        if not self.take(")"):
            raise error("missing ), unterminated subpattern")
        return piece

    def group(self) -> Piece:
        if not self.take("?"):
            return self.capture()
        if self.take(":"):
            return self.enclosed()
        if self.take(">"):
            return atomic(self.enclosed())
        if self.take("P<"):
            if self.names.setdefault(self.name(self.until(">")), len(self.widths)) != len(self.widths):
                raise error("redefinition of group name")
            return self.capture()
        if self.take("P="):
            return self.backreference(self.names.get(self.name(self.until(")")), len(self.widths)))
        if self.take("("):
            return self.conditional(self.until(")"))
        for opening in ("=", "!", "<=", "<!"):
            if self.take(opening):
                return self.lookaround("<" in opening, "=" in opening)
        if self.take("t"):
            not_modelled("the flag TEMPLATE")
        letters = self.until(":")
        if letters.strip(_FLAG_LETTERS + "-"):
            raise error("unknown extension, or global flags that are not at the start")
        return self.with_flags(letters)

    def capture(self) -> Piece:
        number = len(self.widths)
        self.widths.append(None)
        piece = self.enclosed()
        self.widths[number] = piece.least
        self.fixed += [number] * piece.fixed
        piece.code = [("save", 2 * number), *piece.code, ("save", 2 * number + 1)]
        piece.sure.append(number)
        return piece

    def conditional(self, name: str) -> Piece:
        number = int(name) if name.isascii() and name.isdecimal() else self.names.get(self.name(name), 0)
        if number == 0:
            raise error(f"bad group {name!r}")
        closed = number < len(self.widths) and self.widths[number] is not None
        if self.behind >= 0 and (not closed or number >= self.behind):
            raise error("cannot refer to this group in a lookbehind")
        self.tested = max(self.tested, number)
        piece = either([self.sequence(), self.sequence() if self.take("|") else Piece([])])
        if not self.take(")"):
            raise error("missing ), or a condition with more than two branches")
        piece.code[0] = ("if", number, piece.code[0][2])
        return piece if closed else unknown(piece, "a condition on a group that is not yet closed")

    def with_flags(self, letters: str) -> Piece:
        """The rest of a group such as (?i-s:...)."""
        on, minus, off = letters.partition("-")
        if minus and not off or off.strip("imsx") or self.inline_flags(on) & _flags(off):
            raise error("bad inline flags")
        outer, is_first = self.flags, self.characters == 0
        replaced = _flags("auL") if _flags(on) & _flags("auL") else 0
        self.flags = outer & ~replaced & ~_flags(off) | _flags(on)
        piece = self.enclosed()
        if is_first and (self.flags ^ outer) & UNICODE and any([_tests_category(step) for step in piece.code]):
            # CPython's search looks for the first character under the flags of the whole pattern.
            unknown(piece, "a pattern that opens with a category under (?a: or (?u:")
        self.flags = outer
        return piece

    def until(self, closing: str) -> str:
        text, closed, self.rest = self.rest.partition(closing)
        if not closed or not text:
            raise error(f"missing {closing}, or nothing before it")
        return text

    def name(self, name: str) -> str:
        if not name.isidentifier() or self.of_bytes and not name.isascii():
            raise error(f"bad group name {name!r}")
        return name

    def lookaround(self, behind: bool, wanted: bool) -> Piece:
        groups, outer = len(self.widths), self.behind
        if behind and outer < 0:
            self.behind = groups
        piece = self.enclosed()
        self.behind = outer
        self.varies_behind |= behind and not piece.fixed
        result = Piece([("look", piece.code, piece.least * behind, wanted)])
        if not wanted and len(self.widths) > groups:  # Some releases keep what it has captured.
            unknown(result, "a group in a negative lookaround")
        return result
