"""Matching on symbolic text, in one of three ways.

- A pattern that never goes back into a repetition is matched directly: each of its few ways is one condition,
  and no match is one path. That is exact, for every length.
- Another is approximated where that is allowed: no match, or groups with what the pattern promises of them.
- Otherwise the backtracking matcher runs, with a path for each way of matching.
"""

from __future__ import annotations

from _pinaka.native.text import (
    between,
    end_of_run,
    followed_by,
    may_approximate,
    promise,
    set_admits,
    sets_overlap,
    some_count,
    union_of_sets,
)
from _pinaka.operators import choose

from ._engine import anchored, execute, saved
from ._outline import all_sets, code_of_group, count_ways, next_sets, widest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._syntax import Parser

_MOST_WAYS = 8


def find(parsed: Parser, text: str, start: int, least_end: int, at_start: bool) -> tuple[list[int] | None, bool]:
    """The marks of the first match from start on, and whether the text of its groups is only approximated."""
    code = parsed.whole.code
    ways = count_ways(code)
    match = _match_directly if ways is not None and ways <= _MOST_WAYS else execute
    if not at_start and (members := _opening(code)) is not None:
        start = end_of_run(text, start, (not members[0], *members[1:]))
        at_start = _needs_one_character(code)
    if may_approximate(text) and match is execute:
        return _some_match(parsed, text, start if at_start else start + some_count(), least_end), True
    if may_approximate(text) and not at_start:
        if some_count() == 0:
            return None, False
        start += some_count()
        promise(start <= len(text))
        at_start = True
    while match is not execute and at_start or start + parsed.whole.least <= len(text):
        if (found := match(code, text, start, parsed.blank_marks(), least_end)) is not None:
            return [start, found[0], *found[1][2:]], False
        if at_start:
            break
        start += 1
    return None, False


def _opening(code: Any) -> Any:
    """A set that holds the first character of every match, or None."""
    sets, may_be_empty = next_sets(code, 0, len(code), False)
    if sets is None or may_be_empty or _has_unknown(code):
        return None
    return sets[0] if len(sets) == 1 else union_of_sets(tuple(sets))


def _has_unknown(code: Any) -> bool:
    return any([step[0] == "unknown" or step[0] in ("atomic", "look") and _has_unknown(step[1]) for step in code])


def _needs_one_character(code: Any) -> bool:
    """Whether there is a match wherever the first character suits."""
    first, *rest = [step for step in code if step[0] != "save"]
    is_one = first[0] == "set" or first[0] == "run" and first[2] == 1
    return is_one and all([step[0] == "run" and step[2] == 0 for step in rest])


def _match_directly(code: Any, text: str, start: int, marks: list[int], least_end: int) -> tuple[int, list[int]] | None:
    """As execute, but the tests along a way are decided together."""
    choices = [(0, start, marks, True)]
    while choices:
        pc, at, marks, fits = choices.pop()
        while pc < len(code):
            step = code[pc]
            kind = step[0]
            if kind == "set":
                fits &= set_admits(text, at, step[1])
                at += 1
            elif kind == "run":
                _, members, least, most, _ = step
                longest = end_of_run(text, at, members)
                fits &= longest >= at + least
                if most is not None:
                    longest = at + most if most == least else choose(longest < at + most, longest, at + most)
                at = longest
            elif kind == "at":
                fits &= anchored(step[1], step[2], text, at)
            elif kind == "save":
                marks = saved(marks, step[1], at)
            elif kind == "fork":
                choices.append((pc + step[2], at, marks, fits))
            pc += step[1] if kind in ("fork", "jump") else 1
        if fits & (least_end <= at) & (at <= len(text)):
            return at, marks
    return None


def _some_match(parsed: Parser, text: str, start: int, least_end: int) -> list[int] | None:
    """No match, or one whose groups are anywhere in the text. Each is long enough, and they take part as they can."""
    if some_count() == 0:
        return None
    takes_part = [True] * len(parsed.widths)
    (_mark_any_part if _has_unknown(parsed.whole.code) else _mark_taking_part)(parsed.whole.code, True, takes_part)
    marks = []
    possible = True
    for group, least in enumerate(parsed.widths):
        begin = some_count() if group else start
        end = begin + (least or 0) + some_count()
        present = group in parsed.whole.sure or takes_part[group]
        marks += [choose(present, begin, -1), choose(present, end, -1)]
        possible &= choose(present, end <= len(text), True)
    promise(possible & (marks[1] >= least_end))
    if len(parsed.widths) == 1:  # Such a pattern mostly validates the text, and its match is never read.
        promise_content(parsed, 0, between(text, marks[0], marks[1]))
    last = some_count()
    return [*marks, choose(last < len(parsed.widths), last, 0)]


def _mark_taking_part(code: Any, entered: bool, takes_part: list[bool]) -> None:
    """Says of each group whether it lies on an arbitrary way through the code."""
    reached = [entered] + [False] * len(code)
    pc = 0
    while pc < len(code):
        step, here = code[pc], reached[pc]
        kind = step[0]
        if kind in ("fork", "if"):
            choice = some_count()
            reached[pc + (step[1] if kind == "fork" else 1)] |= here & (choice == 0)
            reached[pc + step[2]] |= here & (choice > 0)
        elif kind == "jump":
            reached[pc + step[1]] |= here
        elif kind == "turn":  # Each turn may go another way.
            _mark_any_part(code[pc : pc + step[-1]], here, takes_part)
            pc += step[-1] - 1
            reached[pc + 1] |= here
        else:
            reached[pc + 1] |= here
            if kind == "save":
                takes_part[step[1] // 2] = here
            elif kind == "atomic":
                _mark_taking_part(step[1], here, takes_part)
            elif kind == "look":
                _mark_any_part(step[1], here, takes_part)
        pc += 1


def _mark_any_part(code: Any, entered: bool, takes_part: list[bool]) -> None:
    for step in code:
        if step[0] == "save" and step[1] % 2:
            takes_part[step[1] // 2] = entered & (some_count() > 0)
        elif step[0] in ("atomic", "look"):
            _mark_any_part(step[1], entered, takes_part)


def promise_content(parsed: Parser, group: int, part: str) -> None:
    """States what is true of the text of a group in an approximate match. That waits until the text is read."""
    code = code_of_group(parsed.whole.code, group)
    if (sets := all_sets(code)) is None or _has_unknown(parsed.whole.code):
        return
    most, members, opening = widest(code), union_of_sets(tuple(sets)), _opening(code)
    holds = most is None or len(part) <= most
    if members is not None:
        holds &= end_of_run(part, 0, members) >= len(part)
    if opening is not None and len(sets) > 1:
        holds &= set_admits(part, 0, opening)
    for separator, following in _separators(code, sets):
        holds &= followed_by(part, separator, following)
    promise(holds)


def _separators(code: Any, sets: list[Any]) -> list[tuple[Any, Any]]:
    """The sets that one instruction alone takes from, and never last, each with a set for what comes next."""
    found = []
    for pc, step in enumerate(code):
        if step[0] == "atomic":
            found += _separators(step[1], sets)
        elif step[0] == "set" and len(sets) <= 4 and sum([sets_overlap(step[1], other) for other in sets]) == 1:
            following, may_end = next_sets(code, pc + 1, len(code), False)
            if following and not may_end and (members := union_of_sets(tuple(following))) is not None:
                found.append((step[1], members))
    return found
