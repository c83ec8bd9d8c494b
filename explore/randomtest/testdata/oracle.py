"""Completes random programs, and finds their true verdicts by running them on every input.

    oracle.py complete   reads a JSON list of programs, and prints their sources and verdicts
    oracle.py replay     reads a list of sources with calls, and prints the exception of each call
"""

import collections
import copy
import itertools
import json
import math
import random
import re
import sys
import textwrap

HEAD = """\
import collections, heapq, itertools, math

class Box:
    def __init__(self, value: int):
        self.value = value
    def bump(self, by):
        self.value += by
        return self.value
    @property
    def twice(self):
        return 2 * self.value

class Tight(Box):
    def bump(self, by):
        return super().bump(by % 2) - 1

def triangle(n):
    return 0 if n == 0 else n + triangle(n - 1)

def push(items, item):
    if len(items) < 5:
        items.append(item)
    return len(items)

def checked(n):
    if n < 0:
        raise ValueError(f"{n} is negative")
    return n

def evens(items):
    for item in items:
        if item % 2 == 0:
            yield item

def bits(items):
    for item in items:
        assume(0 <= item <= 1)
    return True

"""
LISTS = ["[]", "[0]", "[1]", "[0, 0]", "[0, 1]", "[1, 0]", "[1, 1]"]
INT = "int", "1", "-2 <= $ <= 3", [str(n) for n in range(-2, 4)]
TEXT = "str", "'b1'", "len($) <= 2 and all(c in 'a 1' for c in $)", [
    repr("".join(chars)) for size in range(3) for chars in itertools.product("a 1", repeat=size)
]
LIST = "list[int]", "[3, 1]", "len($) <= 2 and bits($)", LISTS
BOX = "Box", "Box(2)", "0 <= $.value <= 1", ["Box(0)", "Box(1)", "Tight(0)", "Tight(1)"]
# For each variable: its type, its value if it is no parameter, the test of its domain, and that domain.
VARIABLES = {
    "i": INT, "j": INT, "k": INT, "s": TEXT, "t": TEXT, "xs": LIST, "ys": LIST, "box": BOX, "other": BOX,
    "p": ("bool", "True", "True", ["False", "True"]),
    "x": ("float", "2.5", "$ == -1.5 or $ == 0.1 or $ == 1e308 or $ != $", ["-1.5", "0.1", "1e308", "math.nan"]),
    "pair": ("tuple[int, int]", "(1, 2)", "bits($)", ["(0, 0)", "(0, 1)", "(1, 0)", "(1, 1)"]),
    "maybe": ("int | None", "3", "$ is None or 0 <= $ <= 1", ["None", "0", "1"]),
    "seen": ("set[int]", "{1}", "len($) <= 1 and bits($)", ["set()", "{0}", "{1}"]),
    "d": ("dict[int, int]", "{2: 3}", "len($) <= 1 and bits($) and bits($.values())",
          ["{}", "{0: 0}", "{0: 1}", "{1: 0}", "{1: 1}"]),
    "grid": ("list[list[int]]", "[[1], [2, 3]]", "len($) == 2 and all(len(row) == 1 and bits(row) for row in $)",
             [f"[[{a}], [{b}]]" for a in (0, 1) for b in (0, 1)] + ["[[0]] * 2", "[[1]] * 2"]),
}


class Excluded(BaseException):
    pass


def assume(condition):
    if not condition:
        raise Excluded


def load(source):
    scope = {"assume": assume}
    exec(source, scope)
    return scope


def inputs(names, scope):
    """Every input as the text of a call's arguments. Objects of one type may be one object."""
    names = sorted(names, key=lambda name: name != "grid")
    domains = []
    for at, name in enumerate(names):
        shared = [other for other in names[:at] if VARIABLES[other] is VARIABLES[name] and VARIABLES[name] in (LIST, BOX)]
        rows = ["grid[0]", "grid[1]"] if VARIABLES[name] is LIST and "grid" in names else []
        domains.append([compile(text, "", "eval") for text in VARIABLES[name][3] + shared + rows])
    for codes in itertools.product(*domains):
        given = {}
        for name, code in zip(names, codes):
            given[name] = eval(code, scope, given)
        yield given


def literal(value):
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    return "(" + "".join(literal(v) + ", " for v in value) + ")" if isinstance(value, tuple) else ascii(value)


def function(program, used, guarded, ending):
    parameters = program["Parameters"] or []
    lines = [f"assume({VARIABLES[name][2].replace('$', name)})" for name in parameters]
    lines += [f"{name} = {VARIABLES[name][1]}" for name in used if name not in parameters]
    lines += ["fuel, error = 5, ''"]
    if guarded:
        lines += ["try:", textwrap.indent(program["Body"], "    "), "except Exception as raised:", "    error = type(raised).__name__"]
    else:
        lines += [program["Body"]]
    header = "def f(" + ", ".join(f"{name}: {VARIABLES[name][0]}" for name in parameters) + "):\n"
    return HEAD + header + textwrap.indent("\n".join(lines + [ending]), "    ") + "\n"


def outcomes(source, parameters):
    scope = load(source)
    for given in inputs(parameters or [], scope):
        try:
            yield copy.deepcopy(scope["f"](**given))
        except Exception as error:
            if not (isinstance(error, ValueError) and "is negative" in str(error)):  # that one is deliberate
                yield error


def complete(program):
    rng = random.Random(program["Seed"])
    used = [name for name in VARIABLES if re.search(rf"\b{name}\b", program["Body"]) or name in (program["Parameters"] or [])]
    style = rng.choice(["as it is", "every outcome", "every outcome", "rarest outcome", "rarest outcome"])
    if style == "as it is":
        source = function(program, used, False, "return None")
    else:
        spell = {"box": "box.value", "other": "other.value", "x": "(x if x == x else None)"}
        watched = "(error, " + "".join(spell.get(name, name) + ", " for name in rng.sample(used, min(3, len(used)))) + ")"
        seen = collections.Counter(map(literal, outcomes(function(program, used, True, f"return {watched}"), program["Parameters"])))
        if style == "every outcome":
            ending = f"assert {watched} in ({''.join(text + ', ' for text in seen)})"
        else:
            ending = f"assert {watched} != {seen.most_common()[-1][0]}"
        source = function(program, used, True, ending)
    fails = any(isinstance(outcome, Exception) for outcome in outcomes(source, program["Parameters"]))
    return {"Source": source, "Fails": fails}


def replay(finding):
    try:
        eval(finding["Call"], load(finding["Source"]))
    except BaseException as error:
        return type(error).__name__
    return "nothing"


if __name__ == "__main__":
    json.dump([{"complete": complete, "replay": replay}[sys.argv[1]](job) for job in json.load(sys.stdin)], sys.stdout)
