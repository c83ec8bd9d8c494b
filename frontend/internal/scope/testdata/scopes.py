"""Prints, for each file of a JSON list, the variables of its defs as CPython's symtable has them."""

import json
import symtable
import sys
import tokenize
from collections.abc import Iterator


def describe(table: symtable.SymbolTable) -> Iterator[str]:
    if isinstance(table, symtable.Function) and table.get_name() not in ("lambda", "genexpr"):
        own, free = (" ".join(sorted(names)) for names in (table.get_locals(), table.get_frees()))
        yield f"{table.get_lineno()} {table.get_name()}: {own} / {free}"
    for child in table.get_children():
        yield from describe(child)


def describe_file(path: str) -> list[str]:
    with tokenize.open(path) as file:
        return sorted(describe(symtable.symtable(file.read(), path, "exec")))


print(json.dumps([describe_file(path) for path in json.load(sys.stdin)]))
