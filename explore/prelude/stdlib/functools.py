"""Functions that make or wrap other functions."""

from __future__ import annotations

from _pinaka.imports import import_module
from _pinaka.made_inputs import InputFunction
from _pinaka.native.classes import opaque, own_member, provides, set_own_field
from _pinaka.native.containers import function_attributes, is_atom
from _pinaka.native.core import (
    EXHAUSTED,
    MISSING,
    advance,
    is_library,
    is_opaque,
    lookup,
    make_alias,
    not_modelled,
    own_field,
)
from _pinaka.native.imports import take_from_source
from _pinaka.native.paths import is_in_import, may_have_changed, reads_past
from _pinaka.native.reflection import python_version
from _pinaka.operators import as_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    Function = Callable[..., Any]

WRAPPER_ASSIGNMENTS = ("__module__", "__name__", "__qualname__", "__doc__", "__annotations__", "__type_params__")
WRAPPER_UPDATES = ("__dict__",)

take_from_source("_unwrap_partial _unwrap_partialmethod")  # for inspect


# pinaka: in-c
def reduce(function: Function, iterable: Iterable[Any], initial: Any = MISSING, /) -> Any:
    items = iter(iterable)
    total = advance(items) if initial is MISSING else initial
    if total is EXHAUSTED:
        raise TypeError("reduce() of empty iterable with no initial value")
    for item in items:
        total = function(total, item)
    return total


# pinaka: in-c has-dict fixed=func,args,keywords
class partial:
    def __init__(self, function: Any, /, *args: object, **keywords: object) -> None:
        if not callable(function):
            raise TypeError("the first argument must be callable")
        if type(function) is partial:
            function, args, keywords = function.func, function.args + args, function.keywords | keywords
        self._function: Function = function
        self._args, self._keywords = args, keywords

    @property
    def func(self) -> Function:
        return self._function

    @property
    def args(self) -> tuple[object, ...]:
        return self._args

    @property
    def keywords(self) -> dict[str, object]:
        return self._keywords

    def __call__(self, /, *args: object, **keywords: object) -> Any:
        return self._function(*self._args, *args, **(self._keywords | keywords))

    if python_version() >= 14:

        def __get__(self, instance: object, owner: object = None) -> Any:
            return self if instance is None else import_module("types", 0).MethodType(self, instance)

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)


def update_wrapper(
    wrapper: Any,
    wrapped: Any,
    assigned: tuple[str, ...] = WRAPPER_ASSIGNMENTS,
    updated: tuple[str, ...] = WRAPPER_UPDATES,
) -> Any:
    plain_function = type(wrapped).__name__ in ("function", "method", "builtin_function_or_method")
    if plain_function and assigned is WRAPPER_ASSIGNMENTS and updated is WRAPPER_UPDATES:
        for name, value in function_attributes(wrapped).items():
            setattr(wrapper, name, value)
    else:
        _copy_attributes(wrapper, wrapped, assigned, updated)
    wrapper.__wrapped__ = wrapped
    return wrapper


def _copy_attributes(wrapper: Any, wrapped: Any, assigned: tuple[str, ...], updated: tuple[str, ...]) -> None:
    for name in assigned:
        if name in ("__type_params__", "__annotations__") or (name == "__doc__" and is_library(type(wrapped))):
            value = opaque(name + " of a wrapper")
        elif name == "__module__" and type(wrapped) is partial:
            value = "functools"
        elif name == "__name__" and type(wrapped).__name__ == "InputFunction":  # which may lack it, to no harm here
            value = own_field(wrapped, name)
        else:
            value = getattr(wrapped, name, MISSING)
        if value is not MISSING:
            setattr(wrapper, name, value)
    for name in updated:
        if name != "__dict__":
            getattr(wrapper, name).update(getattr(wrapped, name, {}))
        elif type(wrapped) is not partial and type(wrapped) is not InputFunction:
            for key, value in getattr(wrapped, name, {}).items():
                setattr(wrapper, key, value)


def wraps(
    wrapped: Any, assigned: tuple[str, ...] = WRAPPER_ASSIGNMENTS, updated: tuple[str, ...] = WRAPPER_UPDATES
) -> Function:
    return lambda wrapper: update_wrapper(wrapper, wrapped, assigned, updated)


def _call_key(args: tuple[Any, ...], keywords: dict[str, Any], typed: bool) -> Any:
    """As on CPython, a lone int or str is its own key, so f(1) and f(1.0) are kept apart."""
    if not keywords and not typed:
        return args[0] if len(args) == 1 and (type(args[0]) is int or type(args[0]) is str) else args
    kinds = [type(value) for value in (*args, *keywords.values())] if typed else []
    return (*args, MISSING, *keywords.items(), *kinds)


def _lend(result: Any, lent: list[object]) -> Any:
    """An earlier call may have been given the same result."""
    if not is_opaque(result) and not is_atom(result):
        if provides(type(result), "__next__"):
            not_modelled("a cached iterator")
        len(lent)
    return result


# pinaka: thin-wrapper
def _memoized(function: Function, limit: int | None, typed: bool) -> Any:
    results: dict[Any, Any] = {}  # the least recently used comes first
    hits = misses = 0
    has_past = is_in_import()  # earlier calls may have used it
    lent: list[object] = []  # it counts as changed if some function may change a result; see package change
    if not callable(function) or not isinstance(typed, int):
        not_modelled("a cache with these arguments")

    def wrapper(*args: object, **keywords: object) -> Any:
        nonlocal hits, misses
        key = None if limit == 0 else _call_key(args, keywords, typed)
        if key in results:
            hits += 1
            if limit is not None:
                results[key] = results.pop(key)
            return _lend(results[key], lent)
        if has_past and limit != 0 and may_have_changed(*args, *keywords.values()):
            reads_past("what is cached for an object that may change")
        misses += 1
        result = function(*args, **keywords)
        if limit is None:
            results[key] = result
        elif limit and key not in results:
            if len(results) >= limit:
                del results[next(iter(results))]
            results[key] = result
        return result if limit == 0 else _lend(result, lent)

    def cache_info() -> Any:
        from collections import namedtuple

        if has_past:
            reads_past("cache_info()")
        CacheInfo: Any = namedtuple("CacheInfo", "hits misses maxsize currsize")
        return CacheInfo(hits, misses, limit, len(results))

    def cache_clear() -> None:
        nonlocal hits, misses, has_past
        results.clear()
        has_past = is_in_import()
        hits = misses = 0

    cached = update_wrapper(wrapper, function)
    cached.cache_info, cached.cache_clear = cache_info, cache_clear
    cached.cache_parameters = lambda: {"maxsize": limit, "typed": typed}
    return cached


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if maxsize is None or isinstance(maxsize, int):
        return lambda function: _memoized(function, maxsize and as_size(max(maxsize, 0)), typed)
    if not callable(maxsize):
        raise TypeError("Expected first argument to be an integer, a callable, or None")
    return _memoized(maxsize, 128, typed)


def cache(function: Function, /) -> Any:
    return _memoized(function, None, False)


# pinaka: interruptible
class cached_property:
    def __init__(self, func: Function) -> None:
        self.func = func
        self.attrname: str | None = None
        self.__doc__ = func.__doc__ if type(func) is type(wraps) else opaque("the docstring of a cached_property")

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def __set_name__(self, owner: type, name: str) -> None:
        self.attrname = name

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        if instance is None:
            return self
        if self.attrname is None or own_member(type(instance), "__slots__") is not MISSING:
            not_modelled("a cached_property without a name, or in a class with __slots__")
        value = self.func(instance)
        set_own_field(instance, self.attrname, value)
        return value


def _derived(root: str, name: str) -> Function:
    """The comparison called name, from the one called root and equality."""
    opposite, strict_root, strict = root[2] != name[2], root[3] == "t", name[3] == "t"

    def compare(self: Any, other: object) -> Any:
        result = getattr(type(self), root)(self, other)
        if result is NotImplemented:
            return result
        if opposite:
            result = not result
            if strict != strict_root:
                return result
        return (result and self != other) if strict else (result or self == other)

    compare.__name__ = name
    return compare


def total_ordering(cls: type) -> type:
    if not isinstance(cls, type):
        not_modelled("total_ordering() of what is no class")
    names = ("__lt__", "__le__", "__gt__", "__ge__")
    given = [name for name in names if lookup(cls, name) is not lookup(object, name)]
    if not given:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    for name in names:
        if name not in given:
            setattr(cls, name, _derived(given[0], name))
    return cls


# pinaka: in-c
class KeyWrapper:
    def __init__(self, compare: Function, obj: object) -> None:
        self._compare, self.obj = compare, obj

    def _sign(self, other: object) -> Any:
        if type(other) is not KeyWrapper:
            raise TypeError("other argument must be K instance")
        return self._compare(self.obj, other.obj)

    def __eq__(self, other: object) -> Any:
        return self._sign(other) == 0

    def __lt__(self, other: object) -> Any:
        return self._sign(other) < 0

    def __le__(self, other: object) -> Any:
        return self._sign(other) <= 0

    def __gt__(self, other: object) -> Any:
        return self._sign(other) > 0

    def __ge__(self, other: object) -> Any:
        return self._sign(other) >= 0


# pinaka: in-c
def cmp_to_key(mycmp: Function) -> Function:
    return lambda obj: KeyWrapper(mycmp, obj)


class partialmethod:
    def __init__(self, func: Any, /, *args: object, **keywords: object) -> None:
        if not callable(func) and not hasattr(func, "__get__"):
            raise TypeError("the first argument must be a callable or a descriptor")
        if isinstance(func, partialmethod):
            func, args, keywords = func.func, func.args + args, func.keywords | keywords
        self.func: Any = func
        self.args: tuple[object, ...] = args
        self.keywords: dict[str, object] = keywords

    def __get__(self, obj: object, cls: type | None = None) -> Any:
        bound = _bound(self.func, obj, cls)
        if bound is not self.func:
            return partial(bound, *self.args, **self.keywords)

        def method(first: object, /, *args: object, **keywords: object) -> Any:
            return self.func(first, *self.args, *args, **(self.keywords | keywords))

        return _bound(method, obj, cls)


def _bound(member: Any, obj: object, cls: type | None) -> Any:
    if type(member) is staticmethod:
        return member.__func__
    if type(member) is classmethod:
        return _bound(member.__func__, type(obj) if cls is None else cls, None)
    return member.__get__(obj, cls) if provides(type(member), "__get__") else member


def singledispatch(func: Function) -> Any:
    return import_module("_dispatch", 0).dispatching(func)


class singledispatchmethod:
    def __init__(self, func: Any) -> None:
        if not callable(func) and type(func) is not classmethod:
            not_modelled("singledispatchmethod() of such a value")
        self.dispatcher, self.func = singledispatch(func), func

    def register(self, cls: Any, method: Any = None) -> Any:
        return self.dispatcher.register(cls, method)

    def __get__(self, obj: object, cls: type | None = None) -> Any:
        def method(*args: object, **keywords: object) -> Any:
            if not args:
                not_modelled("a call with no argument to dispatch on")
            return _bound(self.dispatcher._implementation_for(args[0]), obj, cls)(*args, **keywords)

        return update_wrapper(method, getattr(self.func, "__func__", self.func))
