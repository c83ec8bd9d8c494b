"""What the front end calls in the clauses that it writes itself."""

from typing import Any

from _pinaka.native.core import not_modelled, own_fields, plain, same_object
from _pinaka.native.observe import is_library_class, is_uniform


def __unreadable__(what: str) -> None:
    not_modelled(what)


def __unchanged__(old: object, new: object) -> bool:
    """Compares an argument with the deep copy that was made of it before the call."""
    return _alike(old, new, [])


def _alike(old: Any, new: Any, open_objects: list[Any]) -> bool:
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
            if not _alike(old[at], new[at], [*open_objects, new]):
                return False
        return True
    if kind is dict:
        return _alike(list(old.items()), list(new.items()), [*open_objects, new])
    if plain(new) is not new and not _alike(plain(old), plain(new), open_objects):
        return False
    if is_library_class(kind) and plain(new) is new:
        if old != new:
            not_modelled(f"whether a '{kind.__name__}' has changed")
        return True
    return _alike(own_fields(old), own_fields(new), [*open_objects, new])
