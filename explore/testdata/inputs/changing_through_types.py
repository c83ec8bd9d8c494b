import types
from collections.abc import Mapping

ROWS, CELLS, MARKS = [0], [0], [0]
SETTINGS = types.SimpleNamespace(parts=1, limit=1, rows=[0])
TABLE = {"parts": 1}
VIEW = types.MappingProxyType(TABLE)
FIXED = types.MappingProxyType({"parts": 1})
NESTED = types.MappingProxyType({"marks": MARKS})


def change():
    SETTINGS.parts = 0
    SETTINGS.rows.clear()
    TABLE["parts"] = 0
    NESTED["marks"].clear()
    types.SimpleNamespace(rows=ROWS).rows.clear()
    types.MappingProxyType({"cells": CELLS})["cells"].clear()


def attribute():  # failed: change()
    return 1 // SETTINGS.parts


def in_an_attribute():  # failed: change()
    return SETTINGS.rows[0]


def behind_a_view():  # failed: change()
    return 1 // VIEW["parts"]


def within_a_view():  # failed: change()
    return MARKS[0]


def through_a_new_namespace():  # failed: change()
    return ROWS[0]


def through_a_new_view():  # failed: change()
    return CELLS[0]


def given_a_view(table: Mapping[str, int]):  # unknown: a Mapping of no builtin class
    assert not isinstance(table, types.MappingProxyType)


def unchanged():  # verified
    return 1 // FIXED["parts"] // SETTINGS.limit
