"""Holds the leaves of `tree --format json`, on standard input, against CPython on random inputs."""

import copy
import inspect
import json
import random
import re
import runpy
import sys
import types
import typing
from typing import Any

INPUTS = 200


def draw(annotation: Any, source: random.Random) -> Any:
    origin, args = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (types.UnionType, typing.Union):
        return draw(source.choice(args), source)
    if origin is tuple and args[-1] is not ...:
        return tuple(draw(arg, source) for arg in args)
    if origin in (list, tuple):
        return origin(draw(args[0], source) for _ in range(source.randrange(5)))
    if annotation is str:
        return "".join(source.choices("abc ", k=source.randrange(5)))
    if annotation is bool:
        return source.random() < 0.5
    if annotation is type(None):
        return None
    assert annotation is int, annotation
    size = source.choice([2, 4, 12, 300])
    return source.randint(-size, size)


def outcome(function: Any, inputs: dict[str, Any]) -> tuple[str, str]:
    try:
        return "returned", repr(function(**copy.deepcopy(inputs)))
    except Exception as error:
        return "raised", type(error).__name__


def check(result: dict[str, Any]) -> None:
    function = runpy.run_path(result["file"])[result["function"]]
    source = random.Random(1)
    annotations = {name: p.annotation for name, p in inspect.signature(function).parameters.items()}
    for assumption in result["assumptions"]:
        if guess := re.match(r"(\w+): ([^(]+) \(", assumption):
            annotations[guess[1]] = eval(guess[2])
    for _ in range(INPUTS):
        inputs = {name: draw(annotation, source) for name, annotation in annotations.items()}
        true = [leaf for leaf in result["leaves"] if eval(leaf["condition"], dict(inputs))]
        assert len(true) == 1, (inputs, true)
        leaf = true[0]
        assert leaf["status"] != "pruned" or leaf["excluded"], (inputs, leaf)
        if leaf["status"] == "returned":
            assert outcome(function, inputs) == ("returned", repr(eval(leaf["value"], dict(inputs)))), (inputs, leaf)
        elif leaf["status"] == "raised":
            # The contracts are not run here, so a broken postcondition is a return.
            status, detail = outcome(function, inputs)
            assert leaf["exception"] == (detail if status == "raised" else "Postcondition"), (inputs, leaf)


results = [result for line in sys.stdin for result in json.loads(line)["results"]]
for each in results:
    try:
        check(each)
    except AssertionError as error:
        sys.exit(f"{each['file']}: {each['function']}: {error}")
print(len(results), "functions")
