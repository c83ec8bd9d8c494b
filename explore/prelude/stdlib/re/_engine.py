"""A backtracking matcher. Each test of a character, and each run of them, is one condition on symbolic text.

Marks hold the start and the end of each group, -1 if it has none, then two for each repetition, and last
the group that closed last.
"""

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _pinaka.native.text import between, end_of_run, gives_back, is_anchored, is_known_text, set_admits
from _pinaka.operators import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _run_ends(instruction: Any, text: str, at: int) -> tuple[int, int]:
    """The end of a repeated character to try first, and the one to try last; (-1, -1) if there is none."""
    _, members, least, most, greedy = instruction
    longest = end_of_run(text, at, members)
    if longest < at + least:
        return -1, -1
    if most is not None:
        longest = at + most if most == least else choose(longest < at + most, longest, at + most)
    return (longest, at + least) if greedy else (at + least, longest)


def execute(code: Any, text: str, start: int, marks: list[int], least_end: int) -> tuple[int, list[int]] | None:
    """The end and the marks of the first match at start that reaches least_end."""
    # A choice to come back to: the instruction, the position, the marks, the last position to try, and the step to it.
    choices = [(0, start, marks, start, 0)]
    while choices:
        pc, at, marks, last, step = choices.pop()
        if step and (last - at) * step < 0:
            continue
        if step:
            choices.append((pc, at + step, marks, last, step))
        while pc < len(code):
            instruction = code[pc]
            kind = instruction[0]
            pc += 1
            if kind == "set":
                if not set_admits(text, at, instruction[1]):
                    break
                at += 1
            elif kind == "run":
                at, last = _run_ends(instruction, text, at)
                if at < 0:
                    break
                step = -1 if instruction[4] else 1
                if is_known_text(text) or gives_back(code, pc - 1):
                    choices.append((pc, at + step, marks, last, step))
            elif kind == "fork":
                choices.append((pc - 1 + instruction[2], at, marks, at, 0))
                pc += instruction[1] - 1
            elif kind == "jump":
                pc += instruction[1] - 1
            elif kind == "save":
                marks = _saved(marks, instruction[1], at)
            elif kind == "count":
                marks = _counted(marks, instruction[1], 0, -1)
            elif kind == "turn":
                _, slot, least, most, greedy, may_stall, by = instruction
                turns, after = marks[slot], pc - 1 + by
                if turns < least:
                    marks = _counted(marks, slot, turns + 1, -1)
                elif turns == most or may_stall and at == marks[slot + 1]:
                    pc = after
                elif greedy:
                    choices.append((after, at, marks, at, 0))
                    marks = _counted(marks, slot, turns + 1, at)
                else:
                    choices.append((pc, at, _counted(marks, slot, turns + 1, at), at, 0))
                    pc = after
            elif kind == "if":
                pc += 0 if marks[2 * instruction[1] + 1] >= 0 else instruction[2] - 1
            elif (passed := _check(instruction, text, at, marks)) is None:
                break
            else:
                at, marks = passed
        else:
            if at >= least_end:
                return at, marks
    return None


def _saved(marks: list[int], slot: int, at: int) -> list[int]:
    marks = marks.copy()
    marks[slot] = at
    if slot % 2:
        marks[-1] = slot // 2
    return marks


def _counted(marks: list[int], slot: int, turns: int, at: int) -> list[int]:
    marks = marks.copy()
    marks[slot], marks[slot + 1] = turns, at
    return marks


def _folded(text: str, case: str) -> str:
    if not case:
        return text
    return "".join([letter.lower()[0] if case == "unicode" or letter.isascii() else letter for letter in text])


def _check(instruction: Any, text: str, at: int, marks: list[int]) -> tuple[int, list[int]] | None:
    """The position and the marks after an anchor, a backreference, an atomic group or a lookaround, if it passes."""
    if instruction[0] == "at":
        return (at, marks) if is_anchored(text, at, instruction[1], instruction[2]) else None
    if instruction[0] == "again":
        start, stop = marks[2 * instruction[1]], marks[2 * instruction[1] + 1]
        end, case = at + stop - start, instruction[2]
        if stop < 0 or end > len(text):
            return None
        same = _folded(between(text, at, end), case) == _folded(between(text, start, stop), case)
        return (end, marks) if same else None
    if instruction[0] == "unknown":
        not_modelled(instruction[1])
    if instruction[0] == "atomic":
        return execute(instruction[1], text, at, marks, 0)
    _, code, back, wanted = instruction
    found = execute(code, text, at - back, marks, 0) if at >= back else None
    if (found is not None) != wanted:
        return None
    return at, marks if found is None else found[1]
