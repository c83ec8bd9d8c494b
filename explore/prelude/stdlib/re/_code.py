"""The instructions that _syntax makes, and _engine and native/text run, and how pieces of them are put together.

An instruction is a tuple, and its jumps are relative:

    ("set", members)                      one character
    ("run", members, least, most, greedy) a repeated character; most is None for no limit
    ("fork", first, second), ("jump", by)
    ("count", slot)                       starts a repetition, whose mark at slot counts its turns
    ("turn", slot, least, most, greedy, may_stall, by)
                                          takes another turn or jumps; the next mark is where the last turn began
    ("save", slot)                        the start or the end of a group
    ("if", group, by)                     jumps unless the group has matched
    ("at", kind, members)                 an anchor
    ("again", group, case)                a backreference; case is "", or which letters match in either case
    ("look", code, back, wanted)          a lookahead, or a lookbehind of `back` characters
    ("atomic", code)                      the first match of code, with no way back into it
    ("unknown", what)                     cuts the path that reaches it, so that compiling need not
"""

from __future__ import annotations

from _pinaka.native.text import in_any_case

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Piece:
    """The code of part of a pattern, and what is known of each of its matches."""

    def __init__(self, code: list[tuple[Any, ...]], least: int = 0, fixed: bool = True) -> None:
        self.code = code
        self.least = least  # characters
        self.fixed = fixed  # whether it never takes more
        self.sure: list[int] = []  # the groups that always take part

    def extend(self, other: Piece) -> None:
        self.code += other.code
        self.least += other.least
        self.fixed = self.fixed and other.fixed
        self.sure += other.sure

    def is_character(self) -> bool:
        return len(self.code) == 1 and self.code[0][0] == "set"

    def is_group(self) -> bool:
        return len(self.code) > 1 and self.code[0][0] == "save" and self.code[-1] == ("save", self.code[0][1] + 1)


def with_other_cases(ranges: str, only_ascii: bool) -> str | None:
    """None stands for a set that CPython treats in a way of its own."""
    if not only_ascii and not ranges.isascii():
        return in_any_case(ranges)
    more = ""
    for at in range(0, len(ranges), 2):
        for first, last in ("az", "AZ") if ranges[at + 1] >= "A" else ():
            low, high = max(first, ranges[at]), min(last, ranges[at + 1])
            if low <= high:
                more += (low + high).swapcase()
                for letter, twins in (("i", "\u0130\u0131"), ("s", "\u017f\u017f"), ("k", "\u212a\u212a")):
                    more += twins * (not only_ascii and low.lower() <= letter <= high.lower())
    return ranges + more


def unknown(piece: Piece, what: str) -> Piece:
    piece.code = [("unknown", what), *piece.code]
    return piece


def either(pieces: list[Piece]) -> Piece:
    result = pieces.pop()
    for first in reversed(pieces):
        code = [("fork", 1, len(first.code) + 2), *first.code, ("jump", len(result.code) + 1), *result.code]
        fixed = first.fixed and result.fixed and first.least == result.least
        result = Piece(code, min(first.least, result.least), fixed)
    return result


def repeated(piece: Piece, least: int, most: int | None, greedy: bool, slot: int) -> Piece:
    fixed = most == 0 or piece.fixed and (most == least or piece.least == 0)
    result, size = Piece([], piece.least * least, fixed), len(piece.code)
    result.sure = piece.sure if least else []
    if piece.is_character():
        result.code = [("run", piece.code[0][1], least, most, greedy)]
    elif least == 0 and most == 1:
        result.code = [("fork", 1, size + 1) if greedy else ("fork", size + 1, 1), *piece.code]
    else:
        turn = ("turn", slot, least, most, greedy, piece.least == 0, size + 2)
        result.code = [("count", slot), turn, *piece.code, ("jump", -size - 1)]
    return result


def atomic(piece: Piece) -> Piece:
    piece.code = [("atomic", piece.code)]
    return piece


def possessive(piece: Piece, least: int, most: int | None, slot: int) -> Piece:
    """CPython goes back neither into the repetition as a whole nor into any one turn of it."""
    return atomic(repeated(piece if piece.is_character() else atomic(piece), least, most, True, slot))
