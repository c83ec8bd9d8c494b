"""Completes random programs, and finds their true verdicts by running them on every input.

    oracle.py complete   reads a JSON list of programs, and prints their files and verdicts
    oracle.py replay     reads a list of completed programs with calls, and prints what each call shows

A completed program has `Files`, of which `Entry` defines `Function`. CPython runs `Twin` in their
place if there is one: the same program with its contract spelled out, so no library is needed.
"""

import builtins
import collections
import copy
import importlib
import json
import math
import random
import re
import sys
import tempfile
import textwrap
from pathlib import Path

from domain import AS_LITERAL, HEAD, VARIABLES, inputs


class Excluded(BaseException):
    pass


class Postcondition(Exception):
    pass


def assume(condition):
    if not condition:
        raise Excluded


def load(source):
    scope = {"Postcondition": Postcondition}
    exec(source, scope)
    return scope


def import_entry(files, entry):
    """Imports as CPython does, from the folder above the entry's outermost package."""
    loaded = set(sys.modules)
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text, encoding="utf-8")
        path = Path(folder, entry)
        root = next(parent for parent in path.parents if not (parent / "__init__.py").exists())
        sys.path.insert(0, str(root))
        try:
            return vars(importlib.import_module(".".join(path.relative_to(root).with_suffix("").parts)))
        finally:
            del sys.path[0]
            for name in set(sys.modules) - loaded:
                del sys.modules[name]


def literal(value):
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    return "(" + "".join(literal(v) + ", " for v in value) + ")" if isinstance(value, tuple) else ascii(value)


def block(*lines):
    return textwrap.indent("\n".join(lines), "    ") + "\n"


def observed(value):
    """All that `diff` compares of a value."""
    if isinstance(value, (set, frozenset)):
        parts = sorted(map(observed, value))
    elif isinstance(value, collections.ChainMap):
        parts = observed(value.maps)
    elif isinstance(value, dict):
        parts = [observed(item) for item in value.items()], getattr(value, "default_factory", None)
    elif isinstance(value, (list, tuple, collections.deque)):
        parts = [observed(item) for item in value], getattr(value, "maxlen", None)
    else:
        parts = observed(sorted(vars(value).items())) if hasattr(value, "__dict__") else repr(value)
    return f"{type(value).__name__}({parts})"


def behaviour(function, given):
    yielded = []
    try:
        result = function(**given)
        if hasattr(result, "gi_frame"):
            for item in result:
                yielded.append(item)
            result = None
    except Exception as error:
        result = type(error).__name__
    return observed([result, yielded, [given[name] for name in sorted(given)]])


class Drawing:
    """One program, to which each public method gives an ending and a form."""

    def __init__(self, program):
        self.random = random.Random(program["Seed"])
        self.body = program["Body"]
        self.parameters = program["Parameters"] or []
        self.used = [name for name in VARIABLES if re.search(rf"\b{name}\b", self.body) or name in self.parameters]
        self.domain = [VARIABLES[name][2].replace("$", name) for name in self.parameters]
        self.assumptions = [f"assume({test})" for test in self.domain]
        self.signature = ", ".join(f"{name}: {VARIABLES[name][0]}" for name in self.parameters)
        self.locals = [f"{name} = {VARIABLES[name][1]}" for name in self.used if name not in self.parameters] + ["fuel, error = 5, ''"]
        self.guarded = "try:\n" + block(self.body) + "except Exception as raised:\n    error = type(raised).__name__"
        some = self.random.sample(self.used, min(3, len(self.used)))
        self.watched = "(error, " + "".join(AS_LITERAL.get(name, name) + ", " for name in some) + ")"

    def _function(self, *lines):
        return f"def f({self.signature}):\n" + block(*self.assumptions, *self.locals, *lines)

    def _inputs(self, scope):
        """Writing an int as text does not count as telling a bool from it, so no proof covers str(True)."""
        for given in inputs(self.parameters, scope):
            if "str(" not in self.body or not any(given.get(name) is True for name in "ijk"):
                yield given

    def _outcomes(self, scope, function="f"):
        call = eval(function.replace(".", "()."), scope)
        for given in self._inputs(scope):
            try:
                yield copy.deepcopy(call(**given))
            except Exception as error:
                yield error

    def _fails(self, scope, function="f"):
        def is_deliberate(error):
            return isinstance(error, ValueError) and "is negative" in str(error)

        return any(isinstance(outcome, Exception) and not is_deliberate(outcome) for outcome in self._outcomes(scope, function))

    def _claim(self):
        """A test of `$` that is just true, listing every outcome, or just false, denying the rarest."""
        seen = collections.Counter(map(literal, self._outcomes(load(HEAD + self._function(self.guarded, f"return {self.watched}")))))
        if self.random.random() < 0.5:
            return f"$ in ({''.join(text + ', ' for text in seen)})"
        return f"$ != {seen.most_common()[-1][0]}"

    def _asserting(self):
        if self.random.random() < 0.2:
            return self._function(self.body)
        return self._function(self.guarded, "assert " + self._claim().replace("$", self.watched, 1))

    def one_file(self):
        source = HEAD + self._asserting()
        return {"Files": {"program.py": source}, "Entry": "program.py", "Function": "f", "Twin": source, "Fails": self._fails(load(source))}

    def package(self):
        """Beside the module that holds the helpers stand others of its name, which CPython would not find."""
        decoy = HEAD.replace("+= by", "-= by").replace("< 5", "< 1").replace("n < 0", "n < 1").replace("% 2 == 0", "% 2 == 1")
        names = "Box, Tight, Store, Eager, triangle, push, checked, evens, bits"
        model = self.random.choice(["statistics", "calendar", "fractions"])
        statement, files = self.random.choice([
            (f"from .tools import {names}", {"app/tools.py": HEAD, "tools.py": decoy}),
            (f"from tools import {names}", {"app/tools.py": decoy, "tools.py": HEAD}),
            ("from app.tools import *", {"app/tools/__init__.py": HEAD, "app/tools.py": decoy}),
            (f"from app import {names}", {"app/__init__.py": "from .tools import *\n", "app/tools.py": HEAD}),
            (f"from {model} import {names}", {f"{model}.py": HEAD, f"app/{model}.py": decoy}),
            (f"from kit.tools import {names}", {"kit/tools.py": HEAD, "app/kit/tools.py": decoy}),
            (f"from tools import {names}", {"tools.py": HEAD, "tools/notes.txt": "", "heapq/notes.txt": "", "app/math.py": decoy}),
        ])
        files = {"app/__init__.py": "", **files, "app/main.py": f"import collections, heapq, itertools, math\n{statement}\n\n{self._asserting()}"}
        top = self.random.choice(["", "src/"])
        files, entry = {top + name: text for name, text in files.items()}, top + "app/main.py"
        return {"Files": files, "Entry": entry, "Function": "f", "Fails": self._fails(import_entry(files, entry))}

    def postcondition(self):
        claim, names = self._claim(), ", ".join(self.parameters)
        ensured = "lambda result: " + claim.replace("$", "result", 1)
        docstring = "\n".join(['r"""', *(f"pre: {test}" for test in self.domain), "post: " + claim.replace("$", "_", 1), '"""'])
        body = [*self.locals, self.guarded, f"return {self.watched}"]
        header, method = f"def f({self.signature}):\n", f"def f(self, {self.signature}):\n"
        requires = "".join(f"@icontract.require(lambda {name}: {test})\n" for name, test in zip(self.parameters, self.domain))
        caller = header + block(*self.assumptions, f"return callee({names})")
        function, text = self.random.choice([
            ("f", header + block(docstring, *body)),
            ("f", f"import icontract\n{requires}@icontract.ensure({ensured})\n" + header + block(*body)),
            ("f", f"import deal\n@deal.post({ensured})\n" + header + block(*self.assumptions, *body)),
            ("f", f"import deal\n@deal.post({ensured})\ndef callee({names}):\n" + block(*body) + caller),
            ("f", f"import icontract\n@icontract.ensure({ensured})\ndef callee({names}):\n" + block(*body) + caller),
            ("Child.f", "class Parent:\n" + block(method + block(docstring)) + "class Child(Parent):\n" + block(method + block(*body))),
        ])
        checked = block(*self.assumptions, *body[:-1], f"if not ({claim.replace('$', self.watched, 1)}):", "    raise Postcondition")
        twin = HEAD + header + checked + "class Child:\n" + block(method + checked)
        return {"Files": {"program.py": HEAD + text}, "Entry": "program.py", "Function": function, "Twin": twin, "Fails": self._fails(load(twin), function)}

    def raises(self):
        twin = HEAD + self._function(self.body)
        seen = collections.Counter(type(outcome).__name__ for outcome in self._outcomes(load(twin)) if isinstance(outcome, Exception))
        listed = [kind for kind, _ in seen.most_common() if kind != "AssertionError"]
        if self.random.random() < 0.5:
            listed = listed[:-1]
        text = f"def f({self.signature}):\n" + block(f'"""raises: {", ".join([*listed, "OSError"])}"""', *self.assumptions, *self.locals, self.body)
        return {"Files": {"program.py": HEAD + text}, "Entry": "program.py", "Function": "f", "Twin": twin, "Fails": len(listed) < len(seen)}

    def versions(self):
        """The new version has one small edit, which may change nothing."""
        watched = "(" + "".join(name + ", " for name in self.random.sample(self.used, min(2, len(self.used)))) + ")"
        ending = self.random.choice([
            "return $", "return $", "yield $\nraise ValueError", "return collections.ChainMap({0: $}, {1: 1})",
            "return collections.deque([$], 1)", "return collections.defaultdict(int, {1: $})", "return Box($)",
        ]).replace("$", watched)
        old = self.body + "\n" + ending
        edits = [(" <= ", " < "), (" < ", " <= "), (" + ", " - "), ("1", "2"), (" and ", " or "), ("max(", "min("), ("(int,", "(bool,"), ("True", "1")]
        places = [(found, new) for text, new in edits for found in re.finditer(rf"(?<![\w.]){text}(?![\w.])" if text.isalnum() else re.escape(text), old)]
        bounds = [line.span() for line in re.finditer(r".*(fuel|len\(xs\) \+ len\(ys\)).*", old)]  # these keep the loops short
        places = [(found, new) for found, new in places if not any(start <= found.start() < end for start, end in bounds)]
        new = old + "\npass"  # the very same text would need no search
        if places and self.random.random() < 0.8:
            found, text = self.random.choice(places)
            new = old[: found.start()] + text + old[found.end() :]
        sources = [HEAD + self._function(old), HEAD + self._function(new)]
        if self.parameters and self.random.random() < 0.3:
            orders = [self.signature, ", ".join(f"{name}: {VARIABLES[name][0]}" for name in reversed(self.parameters))]
            sources = [source.replace(f"def f({self.signature})", f"def f(*, {order})") for source, order in zip(sources, orders)]
        runs = [[behaviour(scope["f"], given) for given in self._inputs(scope)] for scope in map(load, sources)]
        return {"Files": dict(zip(["old.py", "new.py"], sources)), "Entry": "old.py", "Against": "new.py", "Function": "f", "Fails": runs[0] != runs[1]}


def complete(program):
    drawing = Drawing(program)
    forms = [drawing.one_file, drawing.package, drawing.postcondition, drawing.raises, drawing.versions]
    return drawing.random.choices(forms, weights=[10, 3, 3, 1, 3])[0]()


def arguments_of(call, scope):
    """Makes any earlier calls, and returns the arguments of the last."""
    given = eval(call, scope | {"f": dict})
    return given[-1] if isinstance(given, tuple) else given


def replay(finding):
    program = finding["Program"]
    try:
        if program["Against"]:
            scopes = [load(program["Files"][program[version]]) for version in ("Entry", "Against")]
            old, new = (behaviour(scope["f"], arguments_of(finding["Call"], scope)) for scope in scopes)
            return "Difference" if old != new else "no difference"
        eval(finding["Call"], load(program["Twin"]) if program["Twin"] else import_entry(program["Files"], program["Entry"]))
    except BaseException as error:
        return type(error).__name__
    return "nothing"


if __name__ == "__main__":
    builtins.assume = assume
    json.dump([{"complete": complete, "replay": replay}[sys.argv[1]](job) for job in json.load(sys.stdin)], sys.stdout)
