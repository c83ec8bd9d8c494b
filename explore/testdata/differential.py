"""Turns a file of operations into checks whose expected values come from CPython.

Each public function of the file is an operation. It is called on seeded inputs of its annotated types;
a docstring may give more, a tuple of arguments on each line that starts with "try:". What it returns
must be plain data. Two checks are added for it: `concrete_NAME` passes the inputs as constants, and
`symbolic_NAME` passes symbolic values that are assumed to equal them. A docstring line "searched"
lets the symbolic check end in unknown, and "only" leaves out the seeded inputs.
An operation that raises gets `message_NAME` too, which ends in unknown where the message is approximate.
"""

import copy
import inspect
import json
import math
import random
import sys
import types
import typing

SAMPLES = 8
INTS = [0, 1, -1, 2, 3, -2, 5, -7, 10, 4, 0, 1, 2]
FLOATS = [0.0, -0.0, 1.0, -1.5, 0.5, 2.5, 0.1, 7.0, 1e308, -1e-20, math.inf, -math.inf, math.nan]
ALPHABETS = ["ab", "aB c", "01", " a,\n", "-12", "\xe9\xdf\xb2\u0663A"]

SUPPORT = """
def _same(a, b):
    if type(a) is not type(b):
        return False
    if type(a) is float:
        import math
        return b != b and a != a or a == b and (b != 0 or math.copysign(1, a) == math.copysign(1, b))
    if type(a) is dict:
        return len(a) == len(b) and _same(list(a.items()), list(b.items()))
    if type(a) is list or type(a) is tuple:
        if len(a) != len(b):
            return False
        for i in range(len(b)):
            if not _same(a[i], b[i]):
                return False
        return True
    return a == b


def _unshared(values, seen):
    for value in values:
        if type(value).__name__ in ("list", "dict", "set"):
            for other in seen:
                assume(value is not other)
            seen.append(value)
        if type(value) is dict:
            _unshared(value.values(), seen)
        elif type(value) is list or type(value) is tuple:
            _unshared(value, seen)


def _outcome(function, args):
    try:
        return "returns", function(*args), args
    except Exception as error:
        return "raises", type(error).__name__, args


def _message(function, args):
    try:
        function(*args)
    except Exception as error:
        return str(error) if len(error.args) < 2 else None
"""


def draw(hint, rng):
    origin, args = typing.get_origin(hint) or hint, typing.get_args(hint)
    size = rng.choice([0, 1, 2, 3, 3, 4])
    if origin in (typing.Union, types.UnionType):
        return draw(rng.choice(args), rng)
    if origin is tuple and args[-1] is not ...:
        return tuple(draw(arg, rng) for arg in args)
    if origin in (list, tuple, set, frozenset):
        return origin(draw(args[0], rng) for _ in range(size))
    if origin is dict:
        return {draw(args[0], rng): draw(args[1], rng) for _ in range(size)}
    if origin in (str, bytes):
        text = "".join(rng.choices(rng.choice(ALPHABETS), k=size))
        return text if origin is str else text.encode()
    return rng.choice({int: INTS, float: FLOATS, bool: [False, True], type(None): [None]}[origin])


def literal(value):
    kind = type(value)
    if kind is float and not math.isfinite(value):
        return f"float('{value}')"
    if kind in (list, tuple, set, frozenset):
        items = [literal(item) for item in value]
        text = "".join(item + ", " for item in (sorted(items) if kind in (set, frozenset) else items))
        return {list: f"[{text}]", tuple: f"({text})"}.get(kind, f"{kind.__name__}([{text}])")
    if kind is dict:
        return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    assert kind in (int, bool, float, str, bytes, type(None)), f"{value!r} is not plain data"
    return ascii(value)


def inputs_of(function, scope):
    hints = typing.get_type_hints(function)
    names = list(inspect.signature(function).parameters)
    lines = [line.strip() for line in (function.__doc__ or "").splitlines()]
    rng = random.Random(function.__name__)
    given = [eval(f"({line[4:]},)", scope) for line in lines if line.startswith("try:")]
    drawn = [tuple(draw(hints[name], rng) for name in names) for _ in range(SAMPLES)]
    return {literal(args): args for args in given + ([] if "only" in lines else drawn)}


def checks_of(function, scope):
    name, signature = function.__name__, inspect.signature(function)
    values = "(" + "".join(parameter + ", " for parameter in signature.parameters) + ")"
    parameters = str(signature.replace(return_annotation=inspect.Signature.empty))[1:]
    concrete = [f"def concrete_{name}():"]
    symbolic = [f"def symbolic_{name}(_case: int, {parameters}:".replace("NoneType", "None")]
    messages = []
    for case, (text, args) in enumerate(inputs_of(function, scope).items()):
        expected = literal(scope["_outcome"](function, copy.deepcopy(args)))
        concrete.append(f"    assert _same(_outcome({name}, {text}), {expected})")
        message = scope["_message"](function, copy.deepcopy(args))
        if message is not None:
            messages += [f"    if _case == {case}:", f"        assert _message({name}, {text}) == {ascii(message)}"]
        symbolic += [
            f"    if _case == {case}:",
            f"        assume(_same({values}, {text}))",
            f"        _unshared({values}, [])",
            f"        assert _same(_outcome({name}, {values}), {expected}), {text!r}",
        ]
    checks = {f"concrete_{name}": concrete}
    if signature.parameters:
        checks[f"symbolic_{name}"] = symbolic
    if messages:
        checks[f"message_{name}"] = [f"def message_{name}(_case: int):", *messages]
    return checks


def main(path):
    with open(path, encoding="utf-8") as file:
        source = file.read() + SUPPORT
    module = sys.modules["subject"] = types.ModuleType("subject")
    scope = vars(module)
    exec(compile(source, path, "exec"), scope)
    out, sys.stdout = sys.stdout, sys.stderr
    checks = []
    for name, function in list(scope.items()):
        if inspect.isfunction(function) and function.__module__ == "subject" and name[0] != "_":
            searched = "searched" in [line.strip() for line in (function.__doc__ or "").splitlines()]
            for check, lines in checks_of(function, scope).items():
                inexact = check.startswith("message") or (searched and check.startswith("symbolic"))
                checks.append({"Name": check, "Searched": inexact})
                source += "\n\n" + "\n".join(lines) + "\n"
    json.dump({"Source": source, "Checks": checks}, out)


if __name__ == "__main__":
    main(sys.argv[1])
