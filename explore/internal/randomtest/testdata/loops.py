"""loops.py FIRST COUNT prints, as JSON, random functions that loop or recurse without a bound.

Each is run once, and then given a last statement that raises Reached in the state which that run
ended in. So a proof that Reached is never raised has lost a real state.
"""

import json
import random
import re
import sys
import textwrap
from collections.abc import Iterator
from typing import Any

HEAD = """\
import collections

class Reached(Exception):
    pass

class Box:
    made = 0
    def __init__(self, value: int, items: list[int]):
        self.value = value
        self.items = items

class Store:
    def __init__(self, counts: collections.Counter[int], queue: collections.deque[int]):
        self.counts = counts
        self.queue = queue
    def hit(self, key):
        self.counts[key] += 1

class Eager(Store):
    def hit(self, key):
        self.queue.append(key)

total = 0

def tally(by, log=[]):
    global total
    total += by
    log.append(by)
    return len(log)

def counting(items):
    at = 0
    while True:
        at += 1
        yield at + len(items)

"""
# For each variable: its kind, its first values, and its type if it may be a parameter.
VARIABLES = {
    "i": ("int", ["0", "1"], "int"), "j": ("int", ["0", "-3"], "int"), "p": ("bool", ["True", "False"], "bool"),
    "s": ("str", ["''", "'ab'"], "str"), "any_": ("any", ["None", "0", "1"], ""), "pair": ("pair", ["(0, [1])"], ""),
    "grid": ("grid", ["[[0], [1, 2], [3]]", "[[0]] * 3", "[]"], "list[list[int]]"),
    "xs": ("list", ["[]", "[2, 0, 1, 1]"], "list[int]"), "ys": ("list", ["[5]", "[0, 1]"], "list[int]"),
    "rows": ("grid", ["[]", "[[1], [2]]"], ""), "box": ("box", ["Box(1, [2])"], "Box"), "other": ("box", ["Box(0, [])"], "Box"),
    "boxes": ("boxes", ["[]", "[Box(1, []), Box(2, [3])]"], "list[Box]"),
    "d": ("dict", ["{}", "{1: 2, 0: 1}"], "dict[int, int]"), "index": ("index", ["{}", "{0: [1]}"], "dict[int, list[int]]"),
    "seen": ("set", ["set()", "{1}"], "set[int]"), "queue": ("deque", ["collections.deque([1])"], "collections.deque[int]"),
    "counts": ("dict", ["collections.Counter()", "collections.Counter([1, 1])"], "collections.Counter[int]"),
    "groups": ("index", ["collections.defaultdict(list)"], "collections.defaultdict[int, list[int]]"),
    "store": ("store", [f"{cls}(collections.Counter([0]), collections.deque([2]))" for cls in ("Store", "Eager")], "Store"),
    "source": ("iterator", ["counting([])", "iter(range(99))", "iter([4, 5, 6])"], ""), "call": ("function", ["lambda: 0"], ""),
}
# In a template, <T> is an expression of the kind T and <$T> a variable of it. t counts the iterations.
EXPRESSIONS = {
    "int": [
        "t", "t", "0", "1", "<$int>", "<$int> + 1", "<$int> - t", "t % 2", "len(<list>)", "(<list> or [7])[-1]", "<box>.value",
        "<$dict>.get(t % 3, 0)", "len(<$grid>)", "next(<$iterator>, 0)", "<$function>()", "tally(1)", "len(<$str>)", "Box.made",
    ],
    "bool": ["t == <late>", "t == <late>", "t > <late>", "t % 2 == 0", "<$bool>", "not <$bool>", "<$int> > 2", "<list> is <list>", "t - 2 in <$set>"],
    "late": ["1", "2", "3", "4", "5"],
    "list": [
        "<$list>", "<$list>", "<$list>", "[<int>]", "[]", "<$list>[1:]", "(<$grid> or [[]])[-1]", "(<$grid> or [[]])[0]",
        "(<$grid>[t] if t < len(<$grid>) else [])", "<box>.items", "<$pair>[1]", "<$index>.setdefault(t % 2, [])",
    ],
    "box": ["<$box>", "<$box>", "Box(t, <list>)", "(<$boxes> or [box])[-1]", "(<$boxes>[t] if t < len(<$boxes>) else box)"],
    "any": ["None", "True", "1", "1.0", "'a'", "<list>", "(t, t)", "<box>"],
}
STATEMENTS = [
    "<$int> = <int>", "<$int> += <int>", "<$int> += 1", "<$bool> = <bool>", "<$any> = <any>", "<$str> += 'c'", "<$str> = <$str>[1:]",
    "<$list> = <list>", "<$list> = <list>", "<$list>, <$list> = <$list>, <$list>", "<list>.append(<int>)", "<list>.append(<int>)",
    "del <list>[-1:]", "<list>[:1] = [<int>]", "<list>.clear()", "<list>.reverse()", "<$pair> = (t, <list>)",
    "<$grid>.append(<list>)", "<$grid>.append(<list>)", "<$grid> = <$grid>[:]", "<$grid> = [<list>] * 2", "del <$grid>[:1]",
    "<$grid>[:1] = [<list>]", "<$box> = <box>", "<box>.value += 1", "<box>.items = <list>", "<$boxes>.append(<box>)", "Box.made += 1",
    "<$dict>[t % 3] = <int>", "<$dict>[t] = <int>", "<$dict>.pop(t - 2, 0)", "<$index>[t] = <list>", "<$set>.add(<int>)",
    "<$set>.discard(<int>)", "<$deque>.append(<int>)", "<$deque>.rotate()", "<$iterator> = counting(<list>)",
    "<$iterator> = iter(<list>)", "<$function> = lambda: <$int>", "<$function> = lambda v=<list>: len(v)", "<$function> = <list>.__len__",
    "<$store>.hit(t % 2)", "if t == <late>:\n    <$store>.counts.clear()", "if t == <late>:\n    <$store>.queue.append(t)",
    "if t == <late>:\n    <$dict>.clear()", "if t == <late>:\n    <$deque>.appendleft(t)",
]
COMPOUNDS = [
    "if <bool>:<block>", "if <bool>:<block>", "if <bool>:<block>\nelse:<block>", "for _ in range(t % 3):<block>",
    "for row in <$grid>[:]:\n    row.append(t)", "for each in <$boxes>:\n    each.value += 1",
    "try:\n    1 // (t - <late>)<block>\nexcept ZeroDivisionError:<block>",
    "try:\n    try:\n        [0][t == <late>]\n    finally:\n        <$int> += 1\nexcept IndexError:<block>",
]
LOOPS = [
    "for t in range(n):<block>", "for t in range(n):<block>", "t = 0\nwhile t < n:\n    t += 1<block>",
    "for t, <$list> in enumerate(<$grid>[:] + [[0]] * n):<block>", "for t, _ in zip(range(n), <$iterator>):<block>",
    "for t in range(n):<block>\n    if <bool>:\n        break\nelse:<block>",
    "for t in range(n):\n    if <bool>:\n        continue<block>",
    "def walk(t):<shared>\n    if t >= min(n, 50):\n        return<block>\n    walk(t + 1)<block>\nwalk(0)",
    "def walk(t, <passed>):<shared>\n    if t >= min(n, 50):\n        return <list><block>\n    <$list> = walk(t + 1, <list>)<block>\n"
    "    return <list>\n<$list> = walk(0, <list>)",
    "def steps():<shared>\n    for t in range(n):<deeper>\n        yield t\nfor t in steps():<block>",
]


class Drawing:
    """One function. It has few variables, so that its statements meet."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.names = {"i", "xs", "ys", "box", *self.random.sample(sorted(VARIABLES), 4), self.random.choice(["grid", "rows"])}

    def of_kind(self, kind: str) -> list[str]:
        return [name for name in VARIABLES if name in self.names and VARIABLES[name][0] == kind]

    def pick(self, templates: list[str], depth: int) -> str:
        usable = [text for text in templates if all(map(self.of_kind, re.findall(r"<\$(\w+)>", text)))]
        template = self.random.choice(usable)
        return re.sub(r"<(\$?\w+)>", lambda hole: self.fill(hole[1], depth), template)

    def fill(self, hole: str, depth: int) -> str:
        if hole[0] == "$":
            return self.random.choice(self.of_kind(hole[1:]))
        if hole in ("block", "deeper"):
            lines = [self.pick(COMPOUNDS if self.random.random() < 0.45 - 0.3 * depth else STATEMENTS, depth + 1) for _ in range(self.random.randint(1, 2))]
            return textwrap.indent("\n" + "\n".join(lines), "    " if hole == "block" else "        ")
        if hole in ("shared", "passed"):
            return f"<{hole}>"
        return "(" + self.pick(EXPRESSIONS[hole], depth) + ")"

    def function(self) -> tuple[str, list[str], str]:
        """Returns the source, the variables, and some arguments."""
        loops = [self.pick(LOOPS, 0) for _ in range(self.random.choice([1, 1, 2]))]
        if self.random.random() < 0.5:
            loops.insert(self.random.randint(0, len(loops)), self.pick(STATEMENTS, 0))
        used = [name for name in VARIABLES if re.search(rf"\b{name}\b", " ".join(loops)) or name == "i"]
        for at, loop in enumerate(loops):
            shared = [name for name in used if name != "ys" or "<passed>" not in loop]
            loops[at] = loop.replace("<shared>", "\n    nonlocal " + ", ".join(shared)).replace("<passed>", "ys")
        first = {name: self.random.choice(VARIABLES[name][1]) for name in used}
        given = [name for name in used if VARIABLES[name][2] and self.random.random() < (0.7 if "collections" in first[name] else 0.3)]
        for name, twin, sharing in [("ys", "xs", "xs"), ("other", "box", "box"), ("xs", "grid", "(grid or [[]])[-1]")]:
            if name in used and twin in used and (twin in given or name not in given) and self.random.random() < 0.3:
                first[name] = sharing
        header = "def f(n: int" + "".join(f", {name}: {VARIABLES[name][2]}" for name in given) + "):\n"
        body = ["t = 0", *(f"{name} = {first[name]}" for name in used if name not in given), *loops]
        arguments = ", ".join([str(self.random.randint(3, 9)), *(f"({name} := {first[name]})" for name in given)])
        return HEAD + header + textwrap.indent("\n".join(body), "    ") + "\n", ["n", "total", *used], arguments


def facts(text: str, value: Any, objects: dict[str, Any], rng: random.Random) -> Iterator[str]:
    """What is true of a value, each fact making the next safe to ask."""
    if value is None or isinstance(value, (int, float, str)):
        yield f"type({text}) is {type(value).__name__} and {text} == {value!r}" if value is not None else f"{text} is None"
        return
    if isinstance(value, (list, tuple)):
        yield f"type({text}) is {type(value).__name__} and len({text}) == {len(value)}"
    if isinstance(value, list) or hasattr(value, "made"):
        yield from (f"({text} is {other}) == {value is held}" for other, held in objects.items() if type(held) is type(value))
        objects[text] = value
    if isinstance(value, (list, tuple)):
        for at in rng.sample(range(len(value)), min(2, len(value))):
            yield from facts(f"{text}[{at}]", value[at], objects, rng)
    elif isinstance(value, (dict, set)):
        yield f"len({text}) == {len(value)}"
        yield from (f"({key} in {text}) == {key in value}" for key in rng.sample(range(6), 2))
        for key in rng.sample(list(value), min(1, len(value))) if isinstance(value, dict) else []:
            yield from facts(f"{text}[{key}]", value[key], objects, rng)
    elif hasattr(value, "made"):
        yield from facts(f"{text}.value", value.value, objects, rng)
        yield from facts(f"{text}.items", value.items, objects, rng)
    elif hasattr(value, "hit"):
        yield from facts(f"{text}.counts", value.counts, objects, rng)
        yield from facts(f"{text}.queue", value.queue, objects, rng)
    elif hasattr(value, "rotate"):
        yield f"len({text}) == {len(value)} and {text}[0] == {value[0]}"
    else:
        yield f"{text}() == {value()}" if callable(value) else f"next({text}, None) == {next(value, None)}"


def run(source: str, arguments: str) -> Any:
    scope: dict[str, Any] = {}
    exec(source, scope)
    try:
        return eval(f"f({arguments})", scope)
    except scope["Reached"]:
        return "reached"


def program(seed: int) -> dict[str, Any]:
    drawing = Drawing(seed)
    source, names, arguments = drawing.function()
    drawing.random.shuffle(names)
    objects: dict[str, Any] = {}
    ended = run(source + f"    return {', '.join(names)}\n", arguments)
    state = [fact for name, value in zip(names, ended) for fact in facts(name, value, objects, drawing.random)]
    source += "    if " + " and ".join(state[:20]) + ":\n        raise Reached\n"
    assert run(source, arguments) == "reached", source
    return {"Seed": seed, "Source": source, "Arguments": arguments}


def programs(first: int, count: int) -> Iterator[dict[str, Any]]:
    for seed in range(first, first + count):
        try:
            yield program(seed)
        except (IndexError, RecursionError):  # a template has indexed one variable by the length of another
            continue


if __name__ == "__main__":
    json.dump(list(programs(int(sys.argv[1]), int(sys.argv[2]))), sys.stdout)
