"""Each strategy gives all that Hypothesis documents of it, and nothing else."""

from __future__ import annotations

from . import _core
from ._collections import dictionaries, fixed_dictionaries, frozensets, lists, permutations, sets
from ._core import (
    DataObject,
    SearchStrategy,
    composite,
    data,
    deferred,
    just,
    none,
    nothing,
    one_of,
    recursive,
    sampled_from,
    tuples,
)
from ._numbers import booleans, dates, datetimes, decimals, floats, fractions, integers, timedeltas, times, uuids
from ._text import binary, characters, from_regex, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "DataObject", "DrawFn", "SearchStrategy", "binary", "booleans", "builds", "characters", "composite", "data",
    "dates", "datetimes", "decimals", "deferred", "dictionaries", "fixed_dictionaries", "floats", "fractions",
    "from_regex", "from_type", "frozensets", "integers", "just", "lists", "none", "nothing", "one_of", "permutations",
    "recursive", "register_type_strategy", "sampled_from", "sets", "text", "timedeltas", "times", "tuples", "uuids",
]  # fmt: skip


class DrawFn:
    """For annotations."""


def builds(target: Any, /, *args: Any, **keywords: Any) -> SearchStrategy:
    def draw() -> Any:
        from ._types import completed

        return _core.builds(target, *args, **completed(target, len(args), keywords)).draw()

    return SearchStrategy(draw)


def from_type(thing: object) -> SearchStrategy:
    def draw() -> Any:
        from ._types import of_type

        return _core.drawn(of_type(thing))

    return SearchStrategy(draw)


def register_type_strategy(custom_type: object, strategy: object) -> None:
    _core.registered.append((custom_type, strategy))


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    return lambda *args, **keywords: _core.unmodelled(f"the strategy {name}()")
