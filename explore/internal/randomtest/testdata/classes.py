"""Draws random classes, and says by trying every short history whether one method of each can fail.

    classes.py draw     reads seeds, and writes programs
    classes.py replay   reads findings, and writes what each call raises

The method asserts a claim about the state. That is drawn to be tight: it holds of all the states that
CPython has reached, of the first few, or of all that it reaches without one of the calls.
The object may be made by `__new__`, lie within an input, be left by the import, or be turned into closures.
For `diff`, the old version has no claim.
"""

import contextlib
import copy
import itertools
import json
import random
import re
import sys
import textwrap

MOST_CALLS = 4
MOST_STATES = 150  # of one length
DOMAIN = (-1, 0, 2)

STATEMENTS = [
    "self._a += <int>",
    "self._a = <int>",
    "self.b = <int>",
    "self.b -= 1",
    "self._a, self.b = self.b, self._a",
    "self._a += 1\nself.b += 1",
    "self._a = (self._a + 1) % 3",
    "self.b = max(self.b, n)",
    "self._xs.append(<int>)",
    "self._xs.append(n)\nself._a += 1",
    "if self._xs:\n    self._xs.pop()\n    self._a -= 1",
    "self._xs.pop()",
    "self._xs = []",
    "self._xs = self._xs[:1]",
    "self._memo[n] = 2 * n",
    "self._memo[n] = <int>",
    "self._memo.pop(n, None)",
    "self._last, self._on = n, True",
    "self._last, self._on = None, False",
    "self._on = not self._on",
    "self._help(<int>)",
    "if <test>:\n    raise ValueError(n)",
    "if <test>:\n    return",
    "self._a += 1 // n",
    "if <test>:\n    <statement>",
    "if <test>:\n    <statement>\nelse:\n    <statement>",
    "for _ in range(2):\n    <statement>",
    "global total\ntotal += <int>",
    "Thing.made += 1",
    "LOG[n] = <int>",
]
PARTS = {
    "int": ["n", "1", "0", "-1", "abs(n)", "self._a", "self.b", "self._size", "len(self._xs)"],
    "test": ["n > 0", "n < 0", "self._a < self._size", "self._a > 0", "self._on", "self._xs", "n not in self._memo"],
}
CLAIMS = [
    *[f"{quantity} {test} {bound}" for quantity in ("c._a", "c.b", "len(c._xs)", "total", "Thing.made") for test in (">=", "<=", "!=") for bound in (-1, 0, 1, 2)],
    *["c._a == c.b", "c._a <= c.b", "c._a == len(c._xs)", "c._a <= c._size", "len(c._xs) <= c._size", "c._size > 0"] * 3,
    *["not c._on or c._last is not None", "c._memo.get(n, 2 * n) == 2 * n", "LOG.get(n, 0) >= 0", "not c._xs or c._xs[0] >= 0"] * 3,
]

CALLING = "    def around(self, n: int, act: Callable[[], None]) -> None:\n"

# Other ways to change a Thing: some source, and the call. Each might be missed by a proof.
EXTRAS = [
    ("def outside(c: Thing, n: int) -> None:\n    c.b = abs(n)", "outside(c, n)"),
    ("def outside(c: Thing, n: int) -> None:\n    c._help(n)", "outside(c, n)"),
    ("def outside(c: 'Thing | None', n: int) -> None:\n    if c:\n        c._xs.clear()", "outside(c, n)"),
    ("def outside(cs: list[Thing], n: int) -> None:\n    for c in cs:\n        c._a -= n", "outside([c], n)"),
    ("def outside(c: Thing, n: int) -> None:\n    other = c\n    other._help(n)", "outside(c, n)"),
    ("def outside(c, n: int) -> None:\n    c._xs.append(n)", "outside(c, n)"),
    ("def outside(c: Thing, n: int) -> None:\n    setattr(c, '_a', n)", "outside(c, n)"),
    ("def outside(c: Thing, n: int) -> None:\n    vars(c)['b'] = n", "outside(c, n)"),
    ("def outside(c: Thing, n: int) -> None:\n    grow = c._xs.append\n    grow(n)", "outside(c, n)"),
    ("    def view(self) -> list[int]:\n        return self._xs\ndef outside(c: Thing, n: int) -> None:\n    c.view().append(n)", "outside(c, n)"),
    ("    def twin(self) -> 'Thing':\n        other = Thing(1)\n        other._xs = self._xs\n        return other", "c.twin().first(n)"),
    ("    def twin(self) -> 'Thing':\n        import copy\n        return copy.copy(self)", "c.twin().first(n)"),
    ("    def later(self):\n        def act(n: int) -> None:\n            self._a = n\n        return act", "c.later()(n)"),
    ("    def later(self):\n        return self._help", "c.later()(n)"),
    ("    def take(self, other: 'Thing', n: int) -> None:\n        other._a -= 1\n        self._a += 1", "Thing(1).take(c, n)"),
    ("    def take(self, other: 'Thing', n: int) -> None:\n        self._a += 1\n        self._a -= other._a - self._a + 1", "c.take(c, n)"),
    ("    def steps(self, n: int):\n        self._a -= 1\n        yield n\n        self._a += 1", "kept.append(g := c.steps(n)) or next(g)"),
    ("    def around(self, act: Callable[[], None]) -> None:\n        self.b -= 1\n        act()\n        self.b += 1", "c.around(lambda: look(c))"),
    ("    def around(self, act: Callable[[], None]) -> None:\n        if self._a > 0:\n            act()\n            self._a -= 1", "c.around(lambda: c.around(lambda: None))"),
    (CALLING + "        <statement>\n        act()\n        <statement>", "c.around(n, lambda: look(c))"),
    (CALLING + "        <statement>\n        act()\n        <statement>", "c.around(n, lambda: c.first(n))"),
    (CALLING + "        self._a += 1\n        self._then(act)\n    def _then(self, act) -> None:\n        try:\n            act()\n        finally:\n            self._a -= 1", "c.around(n, lambda: look(c))"),
    (CALLING + "        try:\n            self._then(act)\n        finally:\n            self._a -= 1\n    def _then(self, act) -> None:\n        self._a += 1\n        act()", "c.around(n, lambda: look(c))"),
    ("def outside(c: Thing, n: int) -> None:\n    other = Box(c)\n    other._a = n", "outside(c, n)"),
    ("def outside(c: Thing, n: int) -> None:\n    other = Box(c)\n    other = other.c\n    other._a = n", "outside(c, n)"),
    ("    @property\n    def level(self) -> int:\n        return self._a\n    @level.setter\n    def level(self, n: int) -> None:\n        self._a = n", "setattr(c, 'level', n)"),
    ("    def __iadd__(self, n: int) -> 'Thing':\n        self.b += n\n        return self", "c.__iadd__(n)"),
    ("    alias = _help", "c.alias(n)"),
    ("    def reset(self) -> None:\n        self.__init__(self._size + 1)", "c.reset()"),
    ("class Heir(Thing):\n    def _help(self, n: int) -> None:\n        self._a = -n\n    def more(self, n: int) -> None:\n        self.b = n", "c.more(n)"),
    ("def outside(n: int) -> None:\n    table = LOG\n    table[n] = n", "outside(n)"),
    ("def _put(table: dict[int, int], n: int) -> None:\n    table[n] = -1\ndef outside(n: int) -> None:\n    _put(LOG, n)", "outside(n)"),
    ("def _put(n: int) -> None:\n    global total\n    total = n\nHOOKS = [_put]\ndef outside(n: int) -> None:\n    HOOKS[0](n)", "outside(n)"),
]

# Other ways to make a Thing, each with its call. FIELDS sets every field of `new`.
FACTORIES = [
    ("    @classmethod\n    def of(cls, n: int) -> 'Thing':\n        new = object.__new__(cls)\nFIELDS\n        return new", "cls.of(n)"),
    ("    def like(self, n: int) -> 'Thing':\n        new = object.__new__(type(self))\nFIELDS\n        return new", "cls(1).like(n)"),
    ("    @staticmethod\n    def of(n: int) -> 'Thing':\n        new = object.__new__(Thing)\nFIELDS\n        return new", "Thing.of(n)"),
    ("    @classmethod\n    def of(cls, n: int) -> 'Thing':\n        new = object.__new__(cls)\nFIELDS\n        new._help(n)\n        return new", "cls.of(n)"),
    ("    @classmethod\n    def of(cls, n: int) -> 'list[Thing]':\n        new = object.__new__(cls)\nFIELDS\n        return [new]", "cls.of(n)[0]"),
]
FIELDS = {
    "_size": ["1", "1", "n"],
    "_a": ["0", "0", "n", "1"],
    "b": ["0", "1", "abs(n)"],
    "_xs": ["[]", "[]", "[n]"],
    "_memo": ["{}", "{}", "{n: n}"],
    "_last": ["None", "n"],
    "_on": ["False", "False", "True"],
}

# Entry points that come to the method in another way: with an input that holds the object, or with one that the import leaves.
HOLDERS = [
    "def probe(cs: list[Thing], n: int) -> None:\n    for c in cs:\n        c.check(n)",
    "def probe(cs: dict[int, Thing], n: int) -> None:\n    if n in cs:\n        cs[n].check(n)",
    "def probe(cs: tuple[Thing, Thing], n: int) -> None:\n    try:\n        cs[0].first(n)\n    except ValueError:\n        pass\n    cs[1].check(n)",
    "def probe(box: Box, n: int) -> None:\n    box.c.check(n)",
]
RESIDENTS = [
    "THE = Thing(1)\ndef probe(n: int) -> None:\n    THE.check(n)",
    "ALL = {'the': Thing(1)}\ndef probe(n: int) -> None:\n    ALL['the'].check(n)",
    "def _hold(c: Thing):\n    return (lambda: c), (lambda n: c.check(n))\nget, _peek = _hold(Thing(1))\ndef probe(n: int) -> None:\n    _peek(n)",
]

PROGRAM = '''\
from collections.abc import Callable
total = 0
LOG: dict[int, int] = {{}}
class Box:
    def __init__(self, c: "Thing") -> None:
        self.c = c
class Thing:
    """{invariant}"""
    made = 0
    def __init__(self, size: int) -> None:
        if size < 1:
            raise ValueError(size)
        self._size = size
        self._a = 0
        self.b = {first}
        self._xs: list[int] = []
        self._memo: dict[int, int] = {{}}
        self._last: int | None = None
        self._on = False
    def check(self, n: int) -> None:
        assert CLAIM
{methods}
{extra}
'''


def fill(rng, template, depth=2):
    for kind, options in PARTS.items():
        while f"<{kind}>" in template:
            template = template.replace(f"<{kind}>", rng.choice(options), 1)
    while "<statement>" in template:
        template = template.replace("    <statement>", textwrap.indent(statement(rng, depth - 1), "    "), 1)
    return template


def statement(rng, depth=2):
    options = [each for each in STATEMENTS if depth > 0 or "<statement>" not in each]
    return fill(rng, rng.choice(options), depth)


def local_statement(rng):
    return rng.choice([fill(rng, each, 0) for each in STATEMENTS if "<statement>" not in each and "global" not in each])


def method(rng, name):
    body = "\n".join(statement(rng) for _ in range(rng.randint(1, 3)))
    if name == "_help":
        body = body.replace("self._help(", "abs(")
    if "global total" in body:
        body = "global total\n" + body.replace("global total", "pass")
    return f"    def {name}(self, n: int) -> None:\n" + textwrap.indent(body, " " * 8)


def load(source):
    scope = {"__name__": "program"}
    exec(source, scope)
    return scope


def copy_fields(thing, memo):
    """The copy module would call `__new__` without its argument."""
    other = object.__new__(type(thing))
    vars(other).update(copy.deepcopy(vars(thing), memo))
    return other


def made_by_new(source):
    source = source.replace("def __init__(self, size: int) -> None:", "def __new__(cls, size: int):\n        self = super().__new__(cls)", 1)
    return source.replace("self._on = False\n    def check", "self._on = False\n        return self\n    def check", 1)


def as_closures(source):
    """Return the program with a function in place of the class, and a variable of that for each field."""
    head, _, rest = source.partition("class Thing:")
    start, *methods = re.split(r"^(?=    def )", rest.partition("size: int) -> None:\n")[2], flags=re.MULTILINE)
    shared = "    nonlocal " + ", ".join(FIELDS) + "\n"
    shared_within = [re.sub(r"^( +)def .*\n", lambda line: line[0] + line[1] + shared, each, flags=re.MULTILINE) for each in methods]
    body = textwrap.indent(textwrap.dedent(start), "    ") + "".join(shared_within)
    names = ", ".join(re.findall(r"^    def ([a-z]\w*)", body, flags=re.MULTILINE))
    body = re.sub(r"self(\.|, )?", "", body.rstrip())
    return f"{head}class Thing:\n    made = 0\ndef _make(size: int):\n{body}\n    return {names}\n{names} = _make(1)\ndef probe(n: int) -> None:\n    check(n)\n"


def reachable(source, calls, births):
    """Return the states after each history, and those that a callback sees: the object and the module's variables."""
    scope = load(source.replace("CLAIM", "True"))
    scope["Thing"].__deepcopy__ = copy_fields
    seen = {}

    def look(c):
        state = copy.deepcopy((c, scope["total"], scope["LOG"], scope["Thing"].made))
        key = repr((type(c), vars(c), state[1:]))
        return [seen.setdefault(key, state)] if key not in seen else []

    scope |= {"look": look, "kept": []}
    level = []
    for name, birth, scope["n"] in itertools.product(("Thing", "Heir"), births, DOMAIN):
        scope["cls"] = scope.get(name, scope["Thing"])
        with contextlib.suppress(Exception):
            level += look(eval(birth, scope))
    compiled = [compile(call, "<call>", "eval") for call in calls]
    for _ in range(MOST_CALLS):
        earlier, level = level[:MOST_STATES], []
        for state, call, scope["n"] in itertools.product(earlier, compiled, DOMAIN):
            scope["c"], scope["total"], table, scope["Thing"].made = copy.deepcopy(state)
            scope["LOG"].clear()
            scope["LOG"].update(table)
            try:
                eval(call, scope)
            except Exception:
                pass
            level += look(scope["c"])
    return list(seen.values())


def breaks(claim, states):
    test = eval(f"lambda c, total, LOG, made, n: {claim.replace('Thing.', '')}")
    return any(not test(*state, n) for state in states for n in DOMAIN)


def draw(seed):
    rng = random.Random(seed)
    names = ["first", "second"][: rng.randint(1, 2)]
    extra, call = rng.choice(EXTRAS) if rng.random() < 0.6 else ("", "")
    extra = re.sub(" {8}<statement>", lambda _: textwrap.indent(local_statement(rng), " " * 8), extra)
    setting = rng.choice(["method", "method", "diff", "held", "held", "resident", "resident", "closures"])
    if setting == "closures" and (not extra.startswith("    def ") or re.search(r"Thing|__|outside", extra)):
        extra, call = "", ""
    if setting == "resident" and re.search(r"outside\((c,|cs)", extra):
        extra, call = "", ""  # a caller is taken to pass a global only where its class is asked for
    births = ["Thing(1)"] if setting in ("resident", "closures") else ["cls(1)", "cls(2)"]
    factory, birth = rng.choice(FACTORIES) if len(births) > 1 and rng.random() < 0.4 else ("", "")
    fields = "\n".join(f"        new.{name} = {rng.choice(values)}" for name, values in FIELDS.items())
    parts = {
        "first": rng.choice(["0", "1", "size"]),
        "methods": "\n".join([*(method(rng, name) for name in [*names, "_help"]), factory.replace("FIELDS", fields)]),
        "extra": extra,
    }
    build = made_by_new if setting != "closures" and "__init__" not in extra and "copy" not in extra and rng.random() < 0.25 else str
    source, calls = build(PROGRAM.format(invariant="", **parts)), [f"c.{name}(n)" for name in names]
    plain = reachable(source, calls, births)
    states = reachable(source, [*calls, call] if call else calls, [*births, birth] if birth else births) if call or birth else plain
    few = plain[:4] if rng.random() < 0.3 else plain
    claims = [claim for claim in rng.sample(CLAIMS, 40) if not breaks(claim, few)]
    just_false = next((claim for claim in claims if breaks(claim, states)), None) if rng.random() < 0.7 else None
    changing = [claim for claim in claims if any(name in parts["methods"] for name in re.findall(r"\.\w+|total|LOG", claim))]
    claim = just_false or (changing or claims or ["c._size > 0"])[0]
    own = claim.replace("c.", "self.")
    is_stated = setting != "diff" and rng.random() < 0.25 and claim.startswith(("c.", "len(c.")) and "(n" not in claim
    text = build(PROGRAM.format(invariant=f"inv: {own}" if is_stated else "", **parts))
    if "_xs[0]" not in claim and rng.random() < 0.3:  # only the length of such a list can be followed
        text = re.sub(r"_xs\.append\((.*)\)", r"_xs.append([\1])", text).replace("_xs: list[int]", "_xs: list[list[int]]")
    files = {"program.py": text.replace("CLAIM", own)}
    drawn = {"Files": files, "Entry": "program.py", "Function": "Thing.check", "Fails": breaks(claim, states)}
    if setting == "diff":
        files["lenient.py"] = text.replace("CLAIM", "True")
        return drawn | {"Entry": "lenient.py", "Against": "program.py"}
    if setting == "closures":
        files["program.py"] = as_closures(files["program.py"])
    elif setting != "method":
        files["program.py"] += rng.choice(HOLDERS if setting == "held" else RESIDENTS) + "\n"
    return drawn if setting == "method" else drawn | {"Function": "probe"}


def replay(finding):
    try:
        eval(finding["Call"], load(finding["Program"]["Files"]["program.py"]))
    except BaseException as error:
        return type(error).__name__
    return "nothing"


if __name__ == "__main__":
    json.dump([{"draw": draw, "replay": replay}[sys.argv[1]](job) for job in json.load(sys.stdin)], sys.stdout)
