"""Shallow and deep copies."""

# pinaka-file: interruptible

from __future__ import annotations

from _pinaka.native.classes import own_member, set_own_field
from _pinaka.native.containers import holds_atoms, identity_key, is_atom, is_instance
from _pinaka.native.core import MISSING, is_library, lookup, not_modelled, own_fields, plain, same_object, wrap
from _pinaka.native.reflection import python_version
from _pinaka.tables import members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Copier = Callable[[Any, dict[Any, Any]], Any]

_PICKLING = ("__reduce__", "__reduce_ex__", "__getstate__", "__setstate__", "__getnewargs__", "__getnewargs_ex__")
# CPython copies a subclass of one of these by calling it, with arguments that it may not expect.
_CALLED_ANEW = ("set", "frozenset", "bytearray", "deque", "defaultdict", "OrderedDict", "Counter")
# The library's classes that CPython refuses to copy, and those that hold such an object where our models do not.
_UNCOPYABLE = ("lock", "RLock", "_local", "mappingproxy", "HASH", "HMAC", "ContextVar", "coroutine", "async_generator")
_PARTLY_MODELLED = (
    "Queue", "SimpleQueue", "Thread", "Event", "Condition", "Semaphore", "Barrier", "Future", "ThreadPoolExecutor",
    "Handler", "socket", "_File", "_Stream", "_StandardInput", "_Environ", "memoryview", "Struct", "_Blake2", "Token",
    "Reader", "Writer", "ReferenceType",
)  # fmt: skip
_IS_SNAPSHOT = "snapshot"  # a key among the copies


def copy(x: Any) -> Any:
    cls = type(x)
    if cls is list or cls is dict or cls is set:
        return x.copy()
    if is_atom(x) or cls is tuple or cls is frozenset:
        return x
    if _defines(cls, "__copy__"):
        return cls.__copy__(x)
    if is_library(cls) and same_object(plain(x), x):
        not_modelled(f"copying a {cls.__name__}")
    return _copy_instance(x, _itself, {None: {}})


if python_version() >= 13:

    def replace(obj: Any, /, **changes: object) -> Any:
        method = lookup(type(obj), "__replace__")
        if method is MISSING and is_instance(obj) and any(is_library(base) for base in type(obj).__mro__[:-1]):
            not_modelled(f"replacing the fields of a {type(obj).__name__}")
        if method is MISSING or method is None:
            raise TypeError(f"replace() does not support {type(obj).__name__} objects")
        return method(obj, **changes)


def _itself(part: Any, memo: object) -> Any:
    return part


def deepcopy(x: Any, memo: dict[Any, Any] | None = None, _nil: object = None) -> Any:
    """We keep the copies under the memo's key None, since id() is symbolic. Any other key is the program's."""
    if memo is not None and type(memo) is not dict:
        not_modelled("a memo that is no dict")
    if is_atom(x):
        return x
    memo = {} if memo is None else memo
    copies = memo.setdefault(None, {})
    made = copies.get(identity_key(x), MISSING)
    if made is MISSING and len(memo) > 1:
        made = memo.get(id(x), MISSING)
    if made is not MISSING:
        return made
    if not is_instance(x):
        made = _copy_container(x, memo)
    elif _defines(type(x), "__deepcopy__") or (_asks_program(x, memo) and getattr(x, "__deepcopy__", None) is not None):
        made = x.__deepcopy__(memo)
    else:
        if _IS_SNAPSHOT not in copies:
            _require_copyable(type(x))
        made = _copy_instance(x, deepcopy, memo)
    return copies.setdefault(identity_key(x), made)


def _snapshot(values: tuple[Any, ...]) -> Any:
    """The arguments as a contract's `__old__` has them. Unlike deepcopy, it takes an object that holds a lock."""
    return deepcopy(values, {None: {_IS_SNAPSHOT: True}})


def _defines(cls: type, hook: str) -> bool:
    found = lookup(cls, hook)
    return found is not MISSING and found is not None


def _asks_program(x: Any, memo: dict[Any, Any]) -> bool:
    """Whether CPython's search for a hook runs the program's __getattr__, which often raises or recurses."""
    return _IS_SNAPSHOT not in memo[None] and not is_library(type(x)) and _defines(type(x), "__getattr__")


def _require_copyable(cls: type) -> None:
    for base in cls.__mro__:
        if is_library(base) and base.__name__ in _UNCOPYABLE and base is cls:
            raise TypeError(f"cannot pickle '{cls.__name__}' object")
        if is_library(base) and (base.__name__ in _UNCOPYABLE or base.__name__ in _PARTLY_MODELLED):
            not_modelled(f"copying a {cls.__name__}")


def _copy_container(x: Any, memo: dict[Any, Any]) -> Any:
    cls = type(x)
    if holds_atoms(x):
        return copy(x)
    if cls is list or cls is dict:
        made: Any = cls()
        memo[None][identity_key(x)] = made
        _fill(made, x, deepcopy, memo)
        return made
    if cls is tuple:
        parts = tuple([deepcopy(item, memo) for item in x])
        return x if all(map(same_object, parts, x)) else parts
    if cls is not set and cls is not frozenset:
        not_modelled(f"copying a {cls.__name__}")
    return cls([deepcopy(item, memo) for item in members(x)])


def _fill(made: Any, source: Any, copy_part: Copier, memo: dict[Any, Any]) -> None:
    if type(source) is dict:
        for key, value in source.items():
            made[copy_part(key, memo)] = copy_part(value, memo)
    elif type(source) is list:
        for item in source:
            made.append(copy_part(item, memo))


def _is_ordinary(cls: type, wraps: bool) -> bool:
    """Whether a copy is a new object with the same attributes, and the same content if it wraps any."""
    hooks = (*_PICKLING, "__new__") if wraps and lookup(cls, "_fields") is MISSING else _PICKLING
    own = [base for base in cls.__mro__ if not is_library(base)]
    if own and any(base.__name__ in _CALLED_ANEW for base in cls.__mro__ if is_library(base)):
        return False
    if issubclass(cls, (BaseException, property)):
        return False
    return all(own_member(c, name) is MISSING for c in own for name in hooks)


def _guards_slots(cls: type) -> bool:
    """CPython fills a copy's slots through the program's __setattr__."""
    setter = lookup(cls, "__setattr__")
    return _defines(cls, "__slots__") and type(setter).__name__ == "function" and not is_library(setter)


def _copy_instance(x: Any, copy_part: Copier, memo: dict[Any, Any]) -> Any:
    cls: Any = type(x)
    content = plain(x)
    wraps = not same_object(content, x)
    if not is_instance(x) or not _is_ordinary(cls, wraps):
        not_modelled(f"copying a {cls.__name__}")
    filled_later = type(content) is list or type(content) is dict
    made = wrap(cls, copy(copy_part(content, memo))) if wraps and not filled_later else cls.__new__(cls)
    memo[None][identity_key(x)] = made
    fields = {name: copy_part(value, memo) for name, value in own_fields(x).items()}
    if fields and _asks_program(made, memo) and hasattr(made, "__setstate__"):
        not_modelled(f"copying a {cls.__name__} whose __getattr__ gives a __setstate__")
    guards_slots = _IS_SNAPSHOT not in memo[None] and _guards_slots(cls)
    for name, value in fields.items():
        if guards_slots and type(lookup(cls, name)).__name__ == "member_descriptor":
            setattr(made, name, value)
        else:
            set_own_field(made, name, value)
    _fill(made, content, copy_part, memo)
    return made
