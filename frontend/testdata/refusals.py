"""Prints the line at which CPython refuses each program of a JSON list, or 0 where it accepts it."""

import json
import sys


def refused_at(text: str) -> int | None:
    try:
        compile(text, "program", "exec")
    except SyntaxError as error:
        return error.lineno
    return 0


print(json.dumps([refused_at(text) for text in json.load(sys.stdin)]))
