"""What the code of a pattern shows without any text: which characters may come next, and which at all."""

from __future__ import annotations

from _pinaka.native.text import sets_overlap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NEWLINE = (False, "\n\n", "", True)


def next_sets(code: Any, start: int, stop: int, before_end: bool) -> tuple[list[Any] | None, bool]:
    """The sets that the next character taken may be in, or None for any; and whether stop is reached without one.

    With before_end some character is still to come, so `$` is a test of it, and other checks are not seen through.
    """
    sets: list[Any] = []
    waiting, seen = [start], []
    while waiting:
        pc = waiting.pop()
        if pc in seen:
            continue
        seen.append(pc)
        if pc == stop:
            continue
        step = code[pc]
        kind = step[0]
        if kind in ("set", "run"):
            sets.append(step[1])
            waiting += [pc + 1] * (kind == "run" and step[2] == 0)
        elif kind in ("fork", "jump"):
            waiting += [pc + by for by in step[1:]]
        elif kind == "if" or kind == "turn" and not (before_end and step[5]):
            waiting += [pc + 1, pc + step[-1]]
        elif kind == "at" and before_end and step[1] in ("Z", "$", "$m"):
            sets += [_NEWLINE] * (step[1] != "Z")
        elif kind in ("save", "count") or kind in ("at", "look") and not before_end:
            waiting.append(pc + 1)
        elif kind == "atomic":
            inner, may_be_empty = next_sets(step[1], 0, len(step[1]), before_end)
            if inner is None or may_be_empty and before_end:
                return None, True
            sets += inner
            waiting += [pc + 1] * may_be_empty
        else:
            return None, True
    return sets, stop in seen


def gives_back(code: Any, pc: int) -> bool:
    """Whether a match may need another end of this run than the first that is tried.

    A shorter greedy run is followed by one of its own characters. If nothing after it takes those, it can
    only end the match there, as the longer one would have done already.
    """
    _, members, least, most, greedy = code[pc]
    if least == most or not greedy:
        return bool(least != most)
    sets, _ = next_sets(code, pc + 1, len(code), True)
    return sets is None or any([sets_overlap(members, other) for other in sets])


def all_sets(code: Any) -> list[Any] | None:
    """The set of each instruction that takes characters, or None if some have none."""
    sets = []
    for step in code:
        if step[0] in ("set", "run"):
            sets.append(step[1])
        elif step[0] == "atomic":
            if (inner := all_sets(step[1])) is None:
                return None
            sets += inner
        elif step[0] in ("again", "unknown"):
            return None
    return sets


def widest(code: Any) -> int | None:
    """No match takes more characters than this. None is no limit."""
    total = 0
    for step in code:
        kind = step[0]
        most = step[3] if kind == "run" else widest(step[1]) if kind == "atomic" else int(kind == "set")
        if most is None or kind in ("turn", "again", "unknown"):
            return None
        total += most
    return total


def code_of_group(code: Any, group: int) -> Any:
    """The instructions between the marks of a group, wherever it lies. Their jumps stay among them."""
    if group == 0:
        return code
    for pc, step in enumerate(code):
        if step[0] == "save" and step[1] == 2 * group:
            return code[pc + 1 : code.index(("save", 2 * group + 1))]
        if step[0] in ("atomic", "look") and (inner := code_of_group(step[1], group)) is not None:
            return inner
    return None


def count_ways(code: Any) -> int | None:
    """How many ways lead through code whose only choices are forks, or None if it has others."""
    ways = [0] * len(code) + [1]
    for pc in range(len(code) - 1, -1, -1):
        kind = code[pc][0]
        if kind in ("fork", "jump"):
            ways[pc] = sum([ways[pc + by] for by in code[pc][1:]])
        elif kind in ("set", "save", "at") or kind == "run" and not gives_back(code, pc):
            ways[pc] = ways[pc + 1]
        else:
            return None
    return ways[0]
