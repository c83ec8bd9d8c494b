"""The strategies that are inferred from annotations."""

from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from _pinaka.native.core import not_modelled
from _testing import derives, has, is_abstract, parameters, pick

from ._collections import dictionaries, frozensets, lists, sets
from ._core import SearchStrategy, builds, none, one_of, registered, sampled_from, tuples, unmodelled
from ._numbers import booleans, dates, datetimes, decimals, floats, fractions, integers, timedeltas, times, uuids
from ._text import binary, text

_BY_NAME: dict[str, Any] = {
    "builtins.NoneType": none,
    "builtins.bool": booleans,
    "builtins.bytes": binary,
    "builtins.float": floats,
    "builtins.int": integers,
    "builtins.str": text,
    "datetime.date": dates,
    "datetime.datetime": datetimes,
    "datetime.time": times,
    "datetime.timedelta": timedeltas,
    "decimal.Decimal": decimals,
    "fractions.Fraction": fractions,
    "uuid.UUID": uuids,
}


def of_type(hint: Any) -> Any:
    for known, strategy in registered[::-1]:
        if known is hint:
            return strategy if isinstance(strategy, SearchStrategy) else strategy(hint)
    if hint is None:
        return none()
    if get_origin(hint) is not None:
        return _of_generic(get_origin(hint), get_args(hint))
    if type(hint).__name__ == "NewType":
        return of_type(hint.__supertype__)
    if not isinstance(hint, type):
        return unmodelled("from_type() of such a type")
    name = f"{hint.__module__}.{hint.__name__}"
    if name in _BY_NAME:
        return _BY_NAME[name]()
    if derives(hint, "enum", "Enum"):
        return sampled_from(hint)
    has_registered_heir = any([isinstance(known, type) and issubclass(known, hint) for known, _ in registered])
    if hint.__module__ in ("builtins", "typing") or is_abstract(hint) or has_registered_heir:
        return unmodelled(f"from_type({hint.__name__})")
    return _of_class(hint)


def _of_generic(origin: Any, args: tuple[Any, ...]) -> Any:
    if origin is Union or origin is UnionType:
        return one_of([of_type(arg) for arg in args])
    if origin is Literal:
        return sampled_from(args)
    if origin is tuple and len(args) == 2 and args[1] is ...:
        return lists(of_type(args[0])).map(tuple)
    for cls, strategy in ((tuple, tuples), (list, lists), (set, sets), (frozenset, frozensets), (dict, dictionaries)):
        if origin is cls and args:
            return strategy(*[of_type(arg) for arg in args])
    return unmodelled("from_type() of such a generic type")


def _signature(target: Any) -> tuple[list[tuple[str, bool]], Any]:
    """Returns the parameters of a call, each with whether it needs an argument, and what holds their annotations."""
    if not isinstance(target, type):
        if type(target).__name__ == "method":
            return parameters(target.__func__)[1:], target.__func__
        return parameters(target), target
    cls: Any = target
    if has(cls, "__dataclass_fields__"):
        from dataclasses import MISSING, fields

        own = [field for field in fields(cls) if field.init]
        if len(fields(cls)) != len(cls.__dataclass_fields__):
            not_modelled("inferring the arguments of a dataclass with an InitVar or a ClassVar")
        return [(field.name, field.default is MISSING and field.default_factory is MISSING) for field in own], cls
    if issubclass(cls, tuple) and has(cls, "_fields"):
        return [(name, name not in cls._field_defaults) for name in cls._fields], cls
    if cls.__new__ is not object.__new__:
        not_modelled(f"inferring the arguments of {cls.__name__}")
    return ([], None) if cls.__init__ is object.__init__ else (parameters(cls.__init__)[1:], cls.__init__)


def hinted(annotated: Any, name: str) -> SearchStrategy:
    hints = get_type_hints(annotated, include_extras=True)
    return of_type(hints[name]) if name in hints else unmodelled(f"inferring {name}, which has no annotation,")


def completed(target: Any, given: int, keywords: dict[str, Any]) -> dict[str, Any]:
    """Adds a strategy for each argument that is needed and not given, or is given as `...`."""
    named, annotated = _signature(target)
    wanted = [name for name, is_needed in named[given:] if is_needed and name not in keywords]
    wanted += [name for name, strategy in keywords.items() if strategy is ...]
    return keywords | {name: _hinted_later(annotated, name) for name in wanted}


def _hinted_later(annotated: Any, name: str) -> SearchStrategy:
    return SearchStrategy(lambda: hinted(annotated, name).draw())


def _of_class(cls: type) -> SearchStrategy:
    """An annotated parameter with a default gets that, or any value of its type."""

    def draw() -> Any:
        named, annotated = _signature(cls)
        hints = get_type_hints(annotated) if named else {}
        optional = [name for name, is_needed in named if not is_needed and name in hints]
        chosen = {name: _hinted_later(annotated, name) for name in optional if pick(2)}
        return builds(cls, **completed(cls, 0, chosen)).draw()

    return SearchStrategy(draw)
