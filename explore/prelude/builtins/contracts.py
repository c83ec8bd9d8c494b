"""What the front end calls in the clauses that it writes itself."""

from typing import Any

from _pinaka.native.containers import is_instance
from _pinaka.native.core import is_library, not_modelled, own_fields, plain, same_object
from _pinaka.native.observe import is_uniform


def __unreadable__(what: str) -> None:
    not_modelled(what)


def __unchanged__(old: object, new: object, *listed: object) -> bool:
    """Compares an argument with the deep copy made before the call. What the listed copies hold may change."""
    return _alike(old, new, [], listed)


def _alike(old: Any, new: Any, open_objects: list[Any], listed: tuple[Any, ...]) -> bool:
    return _same_content(old, new, open_objects, listed) or (not _is_scalar(old) and _is_within(old, listed, []))


def _is_scalar(value: object) -> bool:
    return value is None or type(value) in (int, bool, float, str, bytes)


def _is_within(part: object, whole: Any, seen: list[Any]) -> bool:
    if _is_scalar(whole) or any([same_object(whole, other) for other in seen]):
        return False
    if same_object(part, whole):
        return True
    seen.append(whole)
    kind = type(whole)
    if kind is dict:
        held = list(whole.items())
    elif kind in (list, tuple, set, frozenset):
        held = [] if kind in (list, tuple) and is_uniform(whole) else whole
    else:
        held = [plain(whole), own_fields(whole)] if is_instance(whole) else []
    for item in held:
        if _is_within(part, item, seen):
            return True
    return False


def _same_content(old: Any, new: Any, open_objects: list[Any], listed: tuple[Any, ...]) -> bool:
    kind = type(new)
    if type(old) is not kind:
        return False
    if kind is float:
        return bool(old == new or (old != old and new != new))
    if new is None or kind in (int, bool, str, bytes, set, frozenset):
        return bool(old == new)
    if same_object(old, new) or any([same_object(new, other) for other in open_objects]):
        return True
    if kind is list or kind is tuple:
        if len(old) != len(new):
            return False
        if is_uniform(old) and is_uniform(new) and (not new or type(new[0]) is not float):
            return bool(old == new)
        for at in range(len(new)):
            if not _alike(old[at], new[at], [*open_objects, new], listed):
                return False
        return True
    if kind is dict:
        return _alike(list(old.items()), list(new.items()), [*open_objects, new], listed)
    if plain(new) is not new and not _alike(plain(old), plain(new), open_objects, listed):
        return False
    if is_library(kind) and plain(new) is new:
        if old != new:
            not_modelled(f"whether a '{kind.__name__}' has changed")
        return True
    return _alike(own_fields(old), own_fields(new), [*open_objects, new], listed)
