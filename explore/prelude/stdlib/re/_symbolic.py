"""Matching on symbolic text, in the first of four ways that applies.

- A pattern that never goes back into a repetition is matched directly: each of its few ways is one condition,
  and no match is one path. That is exact, for every length.
- Another is approximated where that is allowed: no match, or groups with what the pattern promises of them.
- On short text it is held as an automaton, with one path for a match and one for none.
- Otherwise the backtracking matcher runs, with a path for each way of matching.
"""

from __future__ import annotations

from _pinaka.native.text import (
    end_of_run,
    has_few_ways,
    match_by_automaton,
    match_directly,
    may_approximate,
    needs_one_character,
    opening_set,
    promise,
    some_count,
    some_match,
)

from ._engine import execute

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ._syntax import Parser


def find(parsed: Parser, text: str, start: int, least_end: int, at_start: bool) -> tuple[Sequence[int] | None, bool]:
    """The marks of the first match from start on, and whether the text of its groups is only approximated."""
    code, groups = parsed.whole.code, len(parsed.widths)
    is_direct = has_few_ways(code)
    if not at_start and (members := opening_set(code)) is not None:
        start = end_of_run(text, start, (not members[0], *members[1:]))
        at_start = needs_one_character(code)
    if may_approximate(text) and not is_direct:
        start += 0 if at_start else some_count()
        return some_match(text, code, start, least_end, groups, parsed.widths, parsed.whole.sure), True
    if may_approximate(text) and not at_start:
        if some_count() == 0:
            return None, False
        start += some_count()
        promise(start <= len(text))
        at_start = True
    if is_direct and at_start:
        return match_directly(text, code, start, least_end, groups), False
    marks, is_settled = match_by_automaton(text, code, start, least_end, groups, at_start)
    while not is_settled and start + parsed.whole.least <= len(text):
        if is_direct:
            marks = match_directly(text, code, start, least_end, groups)
        elif (found := execute(code, text, start, parsed.blank_marks(), least_end)) is not None:
            marks = [start, found[0], *found[1][2:]]
        is_settled = at_start or marks is not None
        start += 1
    return marks, False
