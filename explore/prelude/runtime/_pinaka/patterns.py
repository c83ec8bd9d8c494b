"""The tests behind the match statement."""

from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.classes import tested_instance
from _pinaka.native.core import MISSING, lookup


def _is_abstract(subject: object, name: str) -> bool:
    if type(subject) in (int, bool, float, str, list, tuple, dict) or subject is None:
        return False
    return isinstance(subject, getattr(import_module("collections.abc", 0), name))


def match_sequence(subject: Any, count: int, starred: bool) -> bool:
    tested_instance(subject, list)
    if not isinstance(subject, (list, tuple, range)):
        if not _is_abstract(subject, "Sequence") or isinstance(subject, (str, bytes, bytearray)):
            return False
    return len(subject) >= count if starred else len(subject) == count


def match_from_end(subject: Any, distance: int) -> Any:
    return subject[len(subject) - distance]


def match_mapping(subject: Any, keys: tuple[Any, ...]) -> tuple[Any, ...] | None:
    tested_instance(subject, dict)
    if not isinstance(subject, dict) and not _is_abstract(subject, "Mapping"):
        return None
    if len(subject) < len(keys):
        return None
    values = []
    for at in range(len(keys)):
        if keys[at] in keys[:at]:
            raise ValueError("mapping pattern checks duplicate key")
        value = subject.get(keys[at], MISSING)
        if value is MISSING:
            return None
        values.append(value)
    return tuple(values)


def match_rest(subject: Any, keys: tuple[Any, ...]) -> dict[Any, Any]:
    rest = dict(subject)
    for key in keys:
        del rest[key]
    return rest


def match_class(
    subject: object, cls: Any, positional: int, keywords: tuple[str, ...]
) -> tuple[Any, ...] | None:
    if not isinstance(cls, type):
        raise TypeError("called match pattern must be a class")
    tested_instance(subject, cls)
    if not isinstance(subject, cls):
        return None
    values: list[Any] = []
    names = lookup(cls, "__match_args__") if positional else ()
    if names is MISSING:
        names = ()
        if _matches_itself(cls):
            values.append(subject)
    if type(names) is not tuple:
        raise TypeError(f"{cls.__name__}.__match_args__ must be a tuple")
    if positional > len(names) + len(values):
        raise TypeError(f"{cls.__name__}() accepts fewer positional sub-patterns")
    names = names[:positional] + keywords
    for at in range(len(names)):
        if names[at] in names[:at]:
            raise TypeError(f"{cls.__name__}() got multiple sub-patterns for one attribute")
        value = getattr(subject, names[at], MISSING)
        if value is MISSING:
            return None
        values.append(value)
    return tuple(values)


def _matches_itself(cls: type) -> bool:
    return issubclass(cls, (int, float, str, list, tuple, dict, set, frozenset, bytes, bytearray))
