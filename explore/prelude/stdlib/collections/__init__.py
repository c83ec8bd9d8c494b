"""The container classes. Each is loaded when it is first asked for, as most programs want one."""

from __future__ import annotations

from _pinaka.imports import import_module
from _pinaka.native.classes import opaque
from _pinaka.native.imports import take_from_source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

take_from_source("UserDict UserList UserString")

_HOMES = {
    "deque": "_deque",
    "defaultdict": "_dicts",
    "OrderedDict": "_dicts",
    "Counter": "_counter",
    "ChainMap": "_chain_map",
    "namedtuple": "_named_tuple",
}


def __getattr__(name: str) -> Any:
    if name == "abc":
        return import_module("collections.abc", 0)
    if name not in _HOMES:
        return opaque("collections." + name)
    return getattr(import_module("collections." + _HOMES[name], 0), name)
