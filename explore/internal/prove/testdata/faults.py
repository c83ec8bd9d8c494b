"""Prints, as JSON, programs that fail on CPython.

faults.py traps FILE             checks that each function fails on the input in its docstring
faults.py plant FILE SEED COUNT  plants up to COUNT faults of each kind in each function; with 1, in some
faults.py slips FILE SEED COUNT  makes up to COUNT small slips in each function; with 1, in some
"""

import ast
import copy
import itertools
import json
import random
import signal
import sys
import types
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

Fault = Callable[[ast.FunctionDef, random.Random], bool]
Loop = ast.For | ast.While

# Ways to count iterations: the set-up, the step and the count.
COUNTERS = [
    ("_n = 0", "_n += 1", "_n"),
    ("_box = [0]\n_other = _box", "_other[0] += 1", "_box[0]"),
    ("_log = []", "(lambda: _log.append(0))()", "len(_log)"),
    ("_rows = [[] for _ in range(2)]", "_rows[1].append(0)", "len(_rows[1])"),
    ("_table = {'n': 0}", "_table['n'] += 1", "_table['n']"),
    ("_ticks = iter(range(1, 10**9))", "_n = next(_ticks)", "_n"),
    ("_text = ''", "_text += 'x'", "len(_text)"),
]


class TooLong(BaseException):
    """The run shows nothing."""


def fails(source: str, name: str, arguments: str) -> bool:
    scope: dict[str, Any] = {}
    exec(source, scope)
    args = eval(arguments, scope)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
    try:
        scope[name](*args)
    except TooLong:
        return False
    except Exception:
        return True
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return False


def sample(annotation: str, size: int, rng: random.Random) -> object:
    if annotation == "int":
        return rng.choice([size, size, -size])
    if annotation == "str":
        return "".join(rng.choices("ab", k=size))
    if annotation == "list[int]":
        return [rng.randint(1, 9) * rng.choice([1, size]) for _ in range(size)]
    return [sample("list[int]", 2, rng) for _ in range(size)]


def is_faulty(source: str, function: ast.FunctionDef, rng: random.Random) -> bool:
    annotations = [ast.unparse(arg.annotation) for arg in function.args.args if arg.annotation]
    return any(
        fails(source, function.name, repr(tuple(sample(kind, size, rng) for kind in annotations)))
        for size in [0, 1, 2, 3, 5, 8, 50, 1100, 1100, 2200]
    )


def at_iteration_1000(function: ast.FunctionDef, rng: random.Random, setup: str, fault: str) -> bool:
    loops = [node for node in ast.walk(function) if isinstance(node, Loop)]
    if not loops:
        return False
    start, step, count = rng.choice(COUNTERS)
    function.body[:0] = ast.parse(f"{start}\n{setup}").body
    rng.choice(loops).body[:0] = ast.parse(f"{step}\nif {count} == 1000:\n    {fault}").body
    return True


def late_exception(function: ast.FunctionDef, rng: random.Random) -> bool:
    return at_iteration_1000(function, rng, "", rng.choice(["1 // 0", "[][0]", "assert False"]))


def variables(function: ast.FunctionDef) -> list[str]:
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    stored = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return sorted((stored | {arg.arg for arg in function.args.args}) - {"_"})


def write_through_an_alias(function: ast.FunctionDef, rng: random.Random) -> bool:
    name = rng.choice(variables(function))
    write = rng.choice(["_alias.clear()", "_alias[0] = 0", "_alias[-1].clear()", "_alias[-1] = -9999"])
    fault = f"_alias = [{name}][0]\n    if isinstance(_alias, list) and _alias:\n        {write}"
    return at_iteration_1000(function, rng, "", fault)


def late_change(function: ast.FunctionDef, rng: random.Random) -> bool:
    name = rng.choice(variables(function))
    fault = f"if isinstance({name}, int):\n        {name} += {rng.choice([1, -1, 9999, -9999])}"
    return at_iteration_1000(function, rng, "", fault)


def changed_bound(function: ast.FunctionDef, rng: random.Random) -> bool:
    places: list[tuple[list[ast.expr], int]] = []
    for node in ast.walk(function):
        if isinstance(node, ast.Compare):
            places.append((node.comparators, 0))
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("range", "min", "_search"):
            places += [(node.args, at) for at in range(len(node.args))]
    if not places:
        return False
    operands, at = rng.choice(places)
    operands[at] = ast.BinOp(operands[at], ast.Add(), ast.Constant(rng.choice([1, -1, 600])))
    return True


def entries(module: ast.Module) -> list[ast.FunctionDef]:
    return [f for f in module.body if isinstance(f, ast.FunctionDef) and f.name[0] != "_"]


def plant(source: str, seed: int, count: int) -> Iterator[dict[str, str]]:
    module, rng = ast.parse(source), random.Random(seed)
    kinds: list[Fault] = [late_exception, write_through_an_alias, late_change, changed_bound]
    helpers = [node for node in module.body if node not in entries(module)]
    for original, kind in itertools.product(entries(module), kinds):
        found: set[str] = set()
        for _ in range(3 * count if count > 1 or rng.random() < 0.6 else 0):
            function = copy.deepcopy(original)
            if len(found) < count and kind(function, rng):
                text = ast.unparse(ast.Module([*helpers, function], []))
                if text not in found and is_faulty(text, function, rng):
                    found.add(text)
                    yield {"function": function.name, "kind": kind.__name__, "source": text}


def slip(function: ast.FunctionDef, rng: random.Random) -> None:
    """Drops a statement, turns a comparison, or is off by one."""
    node = rng.choice([node for statement in function.body for node in ast.walk(statement)])
    if isinstance(node, Loop | ast.If):
        node.body[rng.randrange(len(node.body))] = ast.Pass()
    elif isinstance(node, ast.Compare):
        node.ops[0] = rng.choice([ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq])()
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        node.value += rng.choice([1, -1])
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        node.value = rng.choice(["a", "ab"])
    elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Name):
        node.slice = ast.BinOp(node.slice, ast.Add(), ast.Constant(rng.choice([1, -1])))
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in variables(function):
        node.id = rng.choice(variables(function))


def small(annotation: str, rng: random.Random) -> str:
    size = rng.randrange(7)
    if annotation == "int":
        return str(rng.randint(-2, 12))
    if annotation == "str":
        return repr("".join(rng.choices("ab,; ", k=size)))
    if annotation.startswith("list["):
        return f"[{', '.join(small(annotation[5:-1], rng) for _ in range(size))}]"
    if annotation.startswith("dict["):
        key, value = annotation[5:-1].split(", ")
        return f"{{{', '.join(f'{small(key, rng)}: {small(value, rng)}' for _ in range(size))}}}"
    return "_Node(1, " * size + "None" + ")" * size


def slips(source: str, seed: int, count: int) -> Iterator[dict[str, str]]:
    module, rng = ast.parse(source), random.Random(seed)
    helpers = [node for node in module.body if node not in entries(module)]
    for original in entries(module):
        annotations = [ast.unparse(arg.annotation) for arg in original.args.args if arg.annotation]
        inputs = ["(" + "".join(f"{small(kind, rng)}, " for kind in annotations) + ")" for _ in range(20)]
        found: set[str] = set()
        for _ in range(12 * count if count > 1 or rng.random() < 0.4 else 0):
            function = copy.deepcopy(original)
            slip(function, rng)
            text = ast.unparse(ast.Module([*helpers, function], []))
            is_new = len(found) < count and text not in found and ast.dump(function) != ast.dump(original)
            if is_new and any(fails(text, function.name, arguments) for arguments in inputs):
                found.add(text)
                yield {"function": function.name, "kind": "slip", "source": text}


def invariant(holds: object) -> None:
    assert holds


def traps(source: str) -> Iterator[dict[str, str]]:
    for function in entries(ast.parse(source)):
        if not fails(source, function.name, ast.get_docstring(function) or ""):
            sys.exit(f"{function.name} does not fail")
        yield {"function": function.name, "kind": "trap", "source": source}


def too_long(*_: object) -> None:
    raise TooLong


def main(command: str, file: str, *numbers: str) -> None:
    signal.signal(signal.SIGVTALRM, too_long)
    source = Path(file).read_text()
    shim = sys.modules["pinaka"] = types.ModuleType("pinaka")
    shim.__dict__.update(nondet_int=itertools.count().__next__, invariant=invariant)
    change = plant if command == "plant" else slips
    found = traps(source) if command == "traps" else change(source, *map(int, numbers))
    json.dump(list(found), sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
