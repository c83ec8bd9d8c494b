"""Parse each source on standard input (a JSON list, in base64), and print a line for each.

The line is "!LINE" for a refusal, and otherwise the tree in the form that dump_test.go writes.
"""

import ast
import base64
import gc
import json
import struct
import sys
from functools import cache
from typing import Any

RENAMED = {"Expr": "exprstmt", "TypeVar": "typeparam", "TypeVarTuple": "typeparam", "ParamSpec": "typeparam"}
IGNORED = {"type_comment", "type_ignores", "kind"}
FLAGS = {"TryStar": " star=1", "TypeVarTuple": " kind=1", "ParamSpec": " kind=2"}


@cache
def shape(node_type: type[ast.AST]) -> tuple[str, list[tuple[str, str]]]:
    name = node_type.__name__
    flag = " async=1" if name.startswith("Async") else FLAGS.get(name, "")
    head = RENAMED.get(name, name.removeprefix("Async").replace("TryStar", "Try").replace("_", "").lower())
    fields = sorted(set(node_type._fields) - IGNORED, key=lambda field: field.replace("_", ""))
    return head + flag, [(field, f" {field.replace('_', '')}=") for field in fields]


def constant(value: object) -> str:
    match value:
        case str():
            return "s" + value.encode("utf-32-be", "surrogatepass").hex()
        case bytes():
            return "b" + value.hex()
        case float():
            return "f" + struct.pack(">d", value).hex()
        case complex():
            return "c" + constant(value.real) + constant(value.imag)
        case int() if not isinstance(value, bool):
            return f"i{value:x}"
    return repr(value).lower()


def f_string_pieces(values: list[ast.expr]) -> list[Any]:
    """Merge neighbouring text and drop its position: both vary among the releases of 3.12."""
    pieces: list[Any] = []
    for value in values:
        if not isinstance(value, ast.Constant):
            pieces.append(value)
        elif pieces and isinstance(pieces[-1], str):
            pieces[-1] += constant(value.value)[1:]
        elif value.value:
            pieces.append(constant(value.value))
    return pieces


def dump(node: Any) -> str:
    if isinstance(node, list):
        return "[" + ",".join(map(dump, node)) + "]"
    if not isinstance(node, ast.AST):
        return str(node)
    head, fields = shape(type(node))
    tree: Any = node
    if hasattr(tree, "lineno"):
        head += f" {tree.lineno}:{tree.col_offset}-{tree.end_lineno}:{tree.end_col_offset}"
    if isinstance(node, ast.Constant | ast.MatchSingleton):
        return f"({head} {constant(node.value)})"
    if isinstance(node, ast.JoinedStr):
        return f"({head} {dump(f_string_pieces(node.values))})"
    if isinstance(node, ast.FormattedValue) and isinstance(node.format_spec, ast.Constant):
        node.format_spec = ast.copy_location(ast.JoinedStr([node.format_spec]), node.format_spec)
    for field, label in fields:
        if (value := getattr(node, field)) and not isinstance(value, ast.Load):
            head += label + dump(value)
    return f"({head})"


def answer(source: bytes) -> str:
    try:
        return dump(ast.parse(source))
    except SyntaxError as error:
        return f"!{error.lineno or 0} {error.msg!r}"
    except ValueError as error:
        return f"!0 {error!r}"


if __name__ == "__main__":
    gc.disable()
    sys.setrecursionlimit(20_000)
    for encoded in json.load(sys.stdin):
        print(answer(base64.b64decode(encoded)))
