"""The strategies of lists, sets and dicts."""

from __future__ import annotations

from _pinaka.native.core import assume
from _pinaka.native.testing import draw_from
from _testing import pick

from ._core import SearchStrategy, domain_of, drawn, invalid, ordered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def are_sizes(least: Any, most: Any) -> bool:
    return type(least) is int and least >= 0 and (most is None or (type(most) is int and least <= most))


def _one_by_one(elements: Any, least: int, most: int | None, keys: tuple[Any, ...] = ()) -> list[Any]:
    """No two items are equal under any of the keys."""
    items: list[Any] = []
    seen: list[list[Any]] = [[] for _ in keys]
    for _ in range(draw_from(("size", least, most))):
        item = drawn(elements)
        for key, earlier in zip(keys, seen, strict=True):
            mark = key(item)
            hash(mark)
            assume(mark not in earlier)
            earlier.append(mark)
        items.append(item)
    return items


def _itself(item: object) -> object:
    return item


def lists(
    elements: Any, *, min_size: int = 0, max_size: int | None = None, unique_by: Any = None, unique: bool = False
) -> SearchStrategy:
    if not are_sizes(min_size, max_size) or (unique and unique_by is not None):
        return invalid("lists")
    key = _itself if unique else unique_by or ()
    keys = key if type(key) is tuple else (key,)
    domain = domain_of(elements)
    if domain and unique:  # a dict's keys differ, and come in any order
        return SearchStrategy(lambda: list(_table("dict", domain, ("constant", None), min_size, max_size)))
    if domain and not keys:
        return SearchStrategy(lambda: draw_from(("list", domain, min_size, max_size)))
    return SearchStrategy(lambda: _one_by_one(elements, min_size, max_size, keys))


def _table(kind: str, key: tuple[Any, ...], item: tuple[Any, ...], least: int, most: int | None) -> Any:
    table = draw_from((kind, key, item))
    assume(least <= len(table))
    assume(most is None or len(table) <= most)
    if key[0] == "int" and key[1] is not None and key[2] is not None:
        assume(len(table) <= key[2] - key[1] + 1)
    return table


def _sets(cls: Any, elements: Any, least: int, most: int | None) -> SearchStrategy:
    domain = domain_of(elements)
    if not are_sizes(least, most):
        return invalid("sets")
    if domain:
        return SearchStrategy(lambda: _table(cls.__name__, domain, ("constant", None), least, most))
    return SearchStrategy(lambda: cls(_one_by_one(elements, least, most, (_itself,))))


def sets(elements: Any, *, min_size: int = 0, max_size: int | None = None) -> SearchStrategy:
    return _sets(set, elements, min_size, max_size)


def frozensets(elements: Any, *, min_size: int = 0, max_size: int | None = None) -> SearchStrategy:
    return _sets(frozenset, elements, min_size, max_size)


def dictionaries(
    keys: Any, values: Any, *, dict_class: Any = dict, min_size: int = 0, max_size: int | None = None
) -> SearchStrategy:
    key, item = domain_of(keys), domain_of(values)
    if not are_sizes(min_size, max_size):
        return invalid("dictionaries")
    if key and item and dict_class is dict:
        return SearchStrategy(lambda: _table("dict", key, item, min_size, max_size))
    pairs = SearchStrategy(lambda: (drawn(keys), drawn(values)))
    return SearchStrategy(lambda: dict_class(_one_by_one(pairs, min_size, max_size, (lambda pair: pair[0],))))


def fixed_dictionaries(mapping: dict[Any, Any], *, optional: dict[Any, Any] | None = None) -> SearchStrategy:
    if type(mapping) is not dict or any([key in mapping for key in optional or ()]):
        return invalid("fixed_dictionaries")

    def draw() -> dict[Any, Any]:
        result = {key: drawn(strategy) for key, strategy in mapping.items()}
        left = list(optional or ())
        while optional and left and pick(2):
            key = left.pop(pick(len(left)))
            result[key] = drawn(optional[key])
        return result

    return SearchStrategy(draw)


def permutations(values: Any) -> SearchStrategy:
    items = ordered(values)
    if items is None:
        return invalid("permutations")

    def draw() -> list[Any]:
        left = list(items)
        return [left.pop(pick(len(left))) for _ in items]

    return SearchStrategy(draw)
