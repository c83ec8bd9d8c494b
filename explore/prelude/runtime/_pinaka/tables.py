"""What dicts, their views and sets share."""

from typing import Any

from _pinaka.hashing import locate
from _pinaka.iteration import listed
from _pinaka.native.containers import adopt_table, dict_items, dict_keys, keys_as_inserted
from _pinaka.native.core import MISSING, is_library, lookup, plain


def make_dict(*pairs: Any) -> dict[Any, Any]:
    made = {}
    for at in range(0, len(pairs), 2):
        made[pairs[at]] = pairs[at + 1]
    return made


def make_set(*items: Any) -> set[Any]:
    made: set[Any] = set()
    set_update(made, items)
    return made


def set_add(items: set[Any], item: object) -> None:
    items.add(locate(items, item))


def is_set(value: object) -> bool:
    return isinstance(value, (set, frozenset))


def acts_as_mapping(value: object, method: str) -> bool:
    """Whether value has `keys` or `items`. Asking a model for an attribute that it lacks would cut the path."""
    if is_library(type(value)):
        return lookup(type(value), method) is not MISSING
    return hasattr(value, method)


def members(iterable: Any) -> Any:
    """The iterable, for a reader to whom the order of a set does not matter."""
    return keys_as_inserted(plain(iterable)) if is_set(iterable) else iterable


def set_update(items: set[Any], iterable: Any) -> None:
    if is_set(iterable) and adopt_table(items, plain(iterable)):
        return
    for item in members(iterable):
        items.add(item)


def dict_update(target: dict[Any, Any], mapping: Any) -> None:
    if isinstance(mapping, dict) and lookup(type(mapping), "__iter__") is lookup(dict, "__iter__"):
        if not adopt_table(target, plain(mapping)):
            for key, value in plain(mapping).items():
                target[key] = value
    elif hasattr(mapping, "keys"):
        for key in listed(mapping.keys()):
            target[key] = mapping[key]
    else:
        raise TypeError(f"'{type(mapping).__name__}' object is not a mapping")


def has_keys(whole: Any, part: Any) -> bool:
    return _all_within(keys_as_inserted(part), whole)


def same_keys(a: Any, b: Any) -> bool:
    return len(a) == len(b) and has_keys(b, a)


def share_no_key(a: Any, b: Any) -> bool:
    return none_within(keys_as_inserted(a), b)


def _all_within(iterable: Any, container: Any) -> bool:
    for item in iterable:
        if item not in container:
            return False
    return True


def none_within(iterable: Any, container: Any) -> bool:
    for item in iterable:
        if item in container:
            return False
    return True


def compare_views(view: Any, other: Any, symbol: str) -> Any:
    """Compares the keys or items of a dict with any set."""
    if not is_set(other) and type(other) is not dict_keys and type(other) is not dict_items:
        return NotImplemented
    small, large = (other, view) if symbol == ">" or symbol == ">=" else (view, other)
    if symbol == "==" or symbol == "!=":
        fits = len(small) == len(large)
    else:
        fits = len(small) < len(large) if len(symbol) == 1 else len(small) <= len(large)
    return (fits and _all_within(members(small), large)) != (symbol == "!=")


def view_intersection(view: Any, other: Any) -> set[Any]:
    if type(other) is set and len(view) <= len(other):
        return other.intersection(view)
    if (type(other) is dict_keys or type(other) is dict_items) and len(other) > len(view):
        view, other = other, view
    return {item for item in members(other) if item in view}
