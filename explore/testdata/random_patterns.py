"""Prints, as JSON, programs that assert what CPython makes of a random pattern on every short text.

random_patterns.py COUNT
"""

import itertools
import json
import random
import re
import sys

TEXTS = ["".join(letters) for size in range(4) for letters in itertools.product("ab\n", repeat=size)]
QUANTIFIERS = ["*", "+", "?", "{2}", "{1,2}", "{2,}"]

PROGRAM = """import re

def f(s: str):
    if len(s) <= 3:
        m = {call}
        found = m and (m.regs, m.lastindex)
        for text, wanted in {table}:
            if s == text:
                assert found == wanted
                return
"""


def piece(rng: random.Random, depth: int, captures: bool) -> str:
    """Where releases of CPython disagree on what a group holds, nothing is captured."""
    kind = rng.randrange(12) if depth else 0
    if kind < 3:
        return rng.choice(["a", "b", ".", "[ab]", r"\s", "[^a]"]) + rng.choice(["", "", "*", "+", "?", "*?", "++", "{1,2}?"])
    if kind == 3:
        return rng.choice(["^", "$", r"\b", r"a\B", r"\Z", "(?m:^)", "(?m:$)", "(?<=a)", "(?<!b)"])
    if kind == 4:
        return f"(?!{pattern(rng, depth - 1, False)})"
    if kind == 5:
        return f"(?:{pattern(rng, depth - 1, False)}){rng.choice(QUANTIFIERS)}+"
    inner = pattern(rng, depth - 1, captures)
    if kind == 6:
        return f"({rng.choice(['?=', '?>'])}{inner})"
    return f"({'' if captures else '?:'}{inner})" + rng.choice(["", rng.choice(QUANTIFIERS) + rng.choice(["", "?"])])


def pattern(rng: random.Random, depth: int, captures: bool) -> str:
    ways = rng.choice([1, 1, 2])
    return "|".join("".join(piece(rng, depth, captures) for _ in range(rng.randint(1, 2))) for _ in range(ways))


def case(seed: int) -> dict[str, str]:
    rng = random.Random(seed)
    method, start = rng.choice(["match", "fullmatch", "search"]), rng.choice([0, 0, 1])
    source = pattern(rng, 2, True)
    matches = [getattr(re.compile(source), method)(text, start) for text in TEXTS]
    table = tuple((text, m and (m.regs, m.lastindex)) for text, m in zip(TEXTS, matches))
    call = f"re.compile({source!r}).{method}(s, {start})"
    return {"call": call, "source": PROGRAM.format(call=call, table=table)}


print(json.dumps([case(seed) for seed in range(int(sys.argv[1]))]))
