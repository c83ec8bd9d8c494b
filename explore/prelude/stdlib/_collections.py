"""The classes of collections that CPython writes in C."""

import collections
from typing import Any

from _pinaka.native.classes import opaque


def __getattr__(name: str) -> Any:
    if name in ("deque", "defaultdict", "OrderedDict"):
        return getattr(collections, name)
    return opaque("_collections." + name)
