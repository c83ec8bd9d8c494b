"""Turns a pattern into instructions for _engine. What it does not know cuts the path.

An instruction is a tuple, and its jumps are relative:

    ("set", members)                      one character
    ("run", members, least, most, greedy) a repeated character; most is None for no limit
    ("fork", first, second), ("jump", by)
    ("save", slot)                        the start or the end of a group
    ("at", kind, members)                 an anchor
    ("again", group)                      a backreference
    ("look", code, back, wanted)          a lookahead, or a lookbehind of `back` characters
    ("atomic", code)                      the first match of code, with no way back into it
"""

from __future__ import annotations

from _pinaka.native.core import not_modelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

IGNORECASE, MULTILINE, DOTALL, UNICODE, VERBOSE, ASCII = 2, 8, 16, 32, 64, 256
CONTROLS = "a\af\fn\nr\rt\tv\v\\\\"  # each letter, and what it stands for after a backslash
_DIGITS = "0123456789"
_BLANKS = " \t\n\r\v\f"
_FLAG_LETTERS = "imsxau"
_MOST_INSTRUCTIONS = 5000


class error(Exception):
    """A pattern or a replacement is malformed."""

    def __init__(self, msg: str, pattern: object = None, pos: object = None) -> None:
        if pattern is not None or pos is not None:
            not_modelled("re.error with a position")
        super().__init__(msg)


class Piece:
    """The code of part of a pattern, and what is known of each of its matches."""

    def __init__(self, code: list[tuple[object, ...]], least: int = 0, fixed: bool = True) -> None:
        self.code = code
        self.least = least  # characters
        self.fixed = fixed  # whether it never takes more
        self.sure: list[int] = []  # the groups that always take part

    def extend(self, other: Piece) -> None:
        self.code += other.code
        self.least += other.least
        self.fixed = self.fixed and other.fixed
        self.sure += other.sure


def control(letter: str) -> str:
    """The character that a backslash makes of letter, or ""."""
    at = CONTROLS[::2].find(letter)
    return CONTROLS[2 * at + 1] if at >= 0 else ""


def _flag(letter: str) -> int:
    return (IGNORECASE, MULTILINE, DOTALL, VERBOSE, ASCII, UNICODE)[_FLAG_LETTERS.index(letter)]


def _flags(letters: str) -> int:
    flags = 0
    for letter in letters:
        flags |= _flag(letter)
    return flags


def _with_other_cases(ranges: str, only_ascii: bool) -> str:
    if not only_ascii and not ranges.isascii():
        not_modelled("ignoring case beyond ASCII in a pattern")
    more = ""
    for at in range(0, len(ranges), 2):
        for first, last in ("az", "AZ"):
            low, high = max(first, ranges[at]), min(last, ranges[at + 1])
            if low <= high:
                more += (low + high).swapcase()
                for letter, twins in (("i", "\u0130\u0131"), ("s", "\u017f\u017f"), ("k", "\u212a\u212a")):
                    more += twins * (not only_ascii and low.lower() <= letter <= high.lower())
    return ranges + more


def _repeated(piece: Piece, least: int, most: int | None, greedy: bool) -> Piece:
    result = Piece([], piece.least * least, piece.fixed and most == least)
    result.sure = piece.sure if least else []
    size = len(piece.code)
    if size == 1 and piece.code[0][0] == "set":
        result.code = [("run", piece.code[0][1], least, most, greedy)]
        return result
    if piece.least == 0 and most != 1 or size * (most or least) > _MOST_INSTRUCTIONS:
        not_modelled("a repeated pattern that can match nothing, or is very long,")
    optional: list[tuple[object, ...]] = []
    for _ in range(1 if most is None else most - least):
        body = piece.code + ([("jump", -size - 1)] if most is None else optional)
        optional = [("fork", 1, len(body) + 1) if greedy else ("fork", len(body) + 1, 1), *body]
    result.code = piece.code * least + optional
    return result


def _tests_category(instruction: Any) -> bool:
    return instruction[0] == "set" and bool(instruction[1][2])


def _atomic(piece: Piece) -> Piece:
    piece.code = [("atomic", piece.code)]
    return piece


def _possessive(piece: Piece, least: int, most: int | None) -> Piece:
    """CPython goes back neither into the repetition as a whole nor into any one turn of it."""
    is_character = len(piece.code) == 1 and piece.code[0][0] == "set"
    return _atomic(_repeated(piece if is_character else _atomic(piece), least, most, True))


class Parser:
    def __init__(self, pattern: str, flags: int, of_bytes: bool) -> None:
        self.rest = pattern
        self.of_bytes = of_bytes
        self.flags = flags
        self.names: dict[str, int] = {}
        self.widths: list[int | None] = [None]  # the least of each group, once it is closed
        self.characters = 0  # how many tests of a character have been read
        while self.rest.startswith("(?") and (letters := self.rest[2:].partition(")")[0]):
            if letters.strip(_FLAG_LETTERS) or not self.take(f"(?{letters})"):
                break
            self.flags |= _flags(letters)
        if self.flags & ~(IGNORECASE | MULTILINE | DOTALL | VERBOSE | (ASCII if self.flags & ASCII else UNICODE)):
            not_modelled("a pattern with these flags")
        if of_bytes and self.flags & UNICODE:
            not_modelled("a pattern of bytes with the flag UNICODE")
        self.flags |= 0 if of_bytes or self.flags & ASCII else UNICODE
        self.whole = self.alternatives()
        self.widths[0] = self.whole.least
        if self.rest:
            raise error("unbalanced parenthesis")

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
        first = self.sequence()
        if not self.take("|"):
            return first
        other = self.alternatives()
        code = [("fork", 1, len(first.code) + 2), *first.code, ("jump", len(other.code) + 1), *other.code]
        return Piece(code, min(first.least, other.least), first.fixed and other.fixed and first.least == other.least)

    def skip_comments(self) -> None:
        while self.flags & VERBOSE and self.rest and self.rest[0] in "#" + _BLANKS:
            self.rest = self.rest.partition("\n")[2] if self.rest[0] == "#" else self.rest.lstrip(_BLANKS)

    def sequence(self) -> Piece:
        result = Piece([])
        self.skip_comments()
        while self.rest and self.rest[0] not in "|)":
            if self.bounds():
                not_modelled("a quantifier in this place")
            groups = len(self.widths)
            piece = self.atom()
            self.skip_comments()
            if bounds := self.bounds():
                if len(piece.code) == 1 and piece.code[0][0] == "at":
                    not_modelled("a quantifier on an anchor")
                if not self.take("+"):
                    piece = _repeated(piece, bounds[0], bounds[1], not self.take("?"))
                elif bounds[1] == 1 or len(self.widths) == groups:
                    piece = _possessive(piece, bounds[0], bounds[1])
                else:  # What it captures differs between releases of 3.12.
                    not_modelled("a group in a possessive repetition")
            result.extend(piece)
            self.skip_comments()
        return result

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

    def members(self, ranges: str, categories: str = "", negated: bool = False) -> tuple[bool, str, str, bool]:
        only_ascii = not self.flags & UNICODE
        if self.flags & IGNORECASE:
            ranges = _with_other_cases(ranges, only_ascii)
        return negated, ranges, categories, only_ascii

    def one_of(self, ranges: str, categories: str = "", negated: bool = False) -> Piece:
        self.characters += 1
        return Piece([("set", self.members(ranges, categories, negated))], 1)

    def anchor(self, kind: str) -> Piece:
        return Piece([("at", kind, self.members("", "w"))])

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
        if character in "AZbB":
            return self.anchor("^" if character == "A" else character)
        if character in "dDsSwW":
            return self.one_of("", character)
        if character in _DIGITS[1:] and not self.rest[:1].isdigit():
            return self.backreference(int(character))
        return self.one_of(self.escape(character) * 2)

    def escape(self, letter: str) -> str:
        if letter in ("x" if self.of_bytes else "xuU"):
            size = 2 << "xuU".index(letter)
            digits, self.rest = self.rest[:size], self.rest[size:]
            if len(digits) < size or digits.strip(_DIGITS + "abcdefABCDEF") or int(digits, 16) > 0x10FFFF:
                raise error(f"bad escape \\{letter}{digits}")
            return chr(int(digits, 16))
        if letter == "N" or letter in _DIGITS:
            not_modelled(f"the escape \\{letter} in a pattern")
        if letter.isascii() and letter.isalpha() and not control(letter):
            raise error(f"bad escape \\{letter}")
        return control(letter) or letter

    def backreference(self, group: int) -> Piece:
        least = self.widths[group] if group < len(self.widths) else None
        if least is None:
            raise error(f"invalid group reference {group}")
        if self.flags & IGNORECASE:
            not_modelled("a backreference that ignores case")
        return Piece([("again", group)], least, False)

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
        if self.take("?:"):
            return self.enclosed()
        if self.take("?>"):
            return _atomic(self.enclosed())
        letters = self.rest[1:].partition(":")[0]
        if not letters.strip(_FLAG_LETTERS + "-") and self.take(f"?{letters}:"):
            return self.with_flags(letters)
        for opening in ("?=", "?!", "?<=", "?<!"):
            if self.take(opening):
                return self.lookaround("<" in opening, "=" in opening)
        if self.take("?P="):
            return self.backreference(self.names.get(self.name(")"), len(self.widths)))
        number = len(self.widths)
        if self.take("?P<"):
            if self.names.setdefault(self.name(">"), number) != number:
                raise error("redefinition of group name")
        elif self.rest.startswith("?"):
            not_modelled(f"({self.rest[:2]} in a pattern")
        self.widths.append(None)
        piece = self.enclosed()
        self.widths[number] = piece.least
        piece.code = [("save", 2 * number), *piece.code, ("save", 2 * number + 1)]
        piece.sure.append(number)
        return piece

    def with_flags(self, letters: str) -> Piece:
        """The rest of a group such as (?i-s:...)."""
        on, minus, off = letters.partition("-")
        clashes = "u" in on and ("a" in on or self.of_bytes)
        if minus and not off or off.strip("imsx") or _flags(on) & _flags(off) or clashes:
            raise error("bad inline flags")
        outer, is_first = self.flags, self.characters == 0
        replaced = ASCII | UNICODE if _flags(on) & (ASCII | UNICODE) else 0
        self.flags = outer & ~replaced & ~_flags(off) | _flags(on)
        piece = self.enclosed()
        if is_first and (self.flags ^ outer) & UNICODE and any([_tests_category(step) for step in piece.code]):
            # CPython's search looks for the first character under the flags of the whole pattern.
            not_modelled("a pattern that opens with a category under (?a: or (?u:")
        self.flags = outer
        return piece

    def name(self, closing: str) -> str:
        name, closed, self.rest = self.rest.partition(closing)
        if not closed or not name.isidentifier() or self.of_bytes and not name.isascii():
            raise error(f"bad group name {name!r}")
        return name

    def lookaround(self, behind: bool, wanted: bool) -> Piece:
        groups = len(self.widths)
        piece = self.enclosed()
        if behind and not piece.fixed or not wanted and len(self.widths) > groups:
            not_modelled("a lookbehind of varying width, or a group in a negative lookaround,")
        return Piece([("look", piece.code, piece.least * behind, wanted)])
