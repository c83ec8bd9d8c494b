"""The part of `typing` that reads hints at run time, and its rarer names."""

import sys
import typing
from typing import Any

from _pinaka.dynamic import run_text
from _pinaka.namespaces import globals_of, own_annotations
from _pinaka.native.classes import SpecialForm, alias_origin, own_member, typing_form
from _pinaka.native.core import (
    MISSING,
    GenericAlias,
    UnionType,
    class_members,
    is_library,
    make_alias,
    make_union,
    not_modelled,
)
from _pinaka.native.reflection import annotations_of, builtin_named, code_of, is_of_typing, module_of, python_version
from _pinaka.type_forms import Generic, Hint, ParamSpec, class_behind

SINCE_313 = ["NoDefault", "ReadOnly", "TypeIs", "get_protocol_members", "is_protocol"]
__all__ = [*SINCE_313, "ForwardRef", "get_args", "get_origin", "get_type_hints", "is_typeddict", "reveal_type"]

NoDefault = typing_form("NoDefault")
ReadOnly = typing_form("ReadOnly")
TypeIs = typing_form("TypeIs")

# The forms that are their own origin, as no class stands behind them.
_QUALIFIERS = ("Annotated", "Required", "NotRequired", "ReadOnly")
_CLASSLESS = (*_QUALIFIERS, "Literal", "Final", "ClassVar", "TypeGuard", "TypeIs", "Concatenate", "Unpack")


class ForwardRef(Hint):
    def __init__(self, arg: str, is_argument: bool = True, module: object = None, *, is_class: bool = False) -> None:
        if module is not None:
            not_modelled("a ForwardRef with a module")
        if type(arg) is not str or not arg.replace(".", "_").isidentifier():
            not_modelled("a ForwardRef of what is no name")
        self.__forward_arg__ = arg

    def __eq__(self, other: object) -> bool:
        return self.__forward_arg__ == other.__forward_arg__ if type(other) is ForwardRef else NotImplemented

    def __hash__(self) -> int:
        return hash(self.__forward_arg__)


def _form_name(origin: Any) -> str:
    if type(origin) is GenericAlias:
        not_modelled("looking into a generic alias that is subscripted again")
    return origin._name if type(origin) is SpecialForm else ""


def _is_typings(hint: Any) -> bool:
    """Tells the hints that CPython's `typing` makes from those of the builtin classes, such as list[int]."""
    if type(hint) is UnionType:
        return is_of_typing(hint) or any([_is_typings(member) for member in hint.__args__])
    if type(hint) is GenericAlias:
        origin = alias_origin(hint)
        return bool(_form_name(origin)) or (isinstance(origin, type) and issubclass(origin, Generic))
    return type(hint) is SpecialForm and hint._name != "Any"


def get_origin(tp: Any) -> Any:
    if type(tp) is UnionType:
        if python_version() >= 14:  # typing.Union is then that very class, and ours is not
            not_modelled("the origin of a union on Python 3.14")
        return typing.Union if _is_typings(tp) else UnionType
    if type(tp) is GenericAlias:
        origin = alias_origin(tp)
        return origin if _form_name(origin) in _CLASSLESS else class_behind(origin)
    if type(tp) is SpecialForm:
        if tp._name == "Any" and tp is not typing.Any:
            not_modelled("the origin of a ParamSpec's arguments")
        plain = ("Any", "Union", "Optional", "Self", "NoReturn", "Never", "LiteralString", "TypeAlias")
        return None if tp._name in (*_CLASSLESS, *plain) or tp._name.startswith("Supports") else class_behind(tp)
    return Generic if tp is Generic else None


def _as_argument(hint: Any) -> Any:
    return type(None) if hint is None else ForwardRef(hint) if type(hint) is str else hint


def _distinct(hints: Any) -> tuple[Any, ...]:
    kept: list[Any] = []
    for hint in hints:
        if not any([type(other) is type(hint) and other == hint for other in kept]):
            kept.append(hint)
    return tuple(kept)


def get_args(tp: Any) -> tuple[Any, ...]:
    if type(tp) is UnionType:
        return _distinct([_as_argument(member) for member in tp.__args__])
    if type(tp) is not GenericAlias:
        return ()
    form, given = _form_name(alias_origin(tp)), tp.__args__
    if form == "Literal":
        return _distinct([one for each in given for one in (get_args(each) if type(each) is GenericAlias else [each])])
    if form == "Annotated":
        nested = type(given[0]) is GenericAlias and _form_name(alias_origin(given[0])) == "Annotated"
        return (get_args(given[0]) if nested else (_as_argument(given[0]),)) + given[1:]  # type: ignore[no-any-return]
    if form in ("Generator", "AsyncGenerator", "ContextManager", "AsyncContextManager") and python_version() >= 13:
        not_modelled("the arguments of a hint that has defaults for them")
    if not _is_typings(tp):
        return given  # type: ignore[no-any-return]
    if not form and any([type(each) is list or type(each) is ParamSpec for each in given]):
        not_modelled("the arguments of a class that is generic in a ParamSpec")
    return tuple([[_as_argument(one) for one in each] if type(each) is list else _as_argument(each) for each in given])


def are_equal(alias: Any, other: Any) -> bool:
    if alias_origin(alias) is not alias_origin(other):
        _form_name(alias_origin(alias)), _form_name(alias_origin(other))  # noqa: B018
        return False
    ours, theirs = get_args(alias), get_args(other)
    if _form_name(alias_origin(alias)) == "Literal":
        return len(ours) == len(theirs) == len(_distinct(ours + theirs))
    return ours == theirs


def text_of(hint: Any) -> str:
    if type(hint) is UnionType and not _is_typings(hint):
        return " | ".join(["None" if each is type(None) else text_of(each) for each in get_args(hint)])
    if type(hint) is GenericAlias and not _is_typings(hint) and hint.__args__:
        return f"{text_of(alias_origin(hint))}[{', '.join([text_of(each) for each in hint.__args__])}]"
    if isinstance(hint, type) and (not is_library(hint) or builtin_named(hint.__name__) is hint):
        return hint.__qualname__ if hint.__module__ == "builtins" else f"{hint.__module__}.{hint.__qualname__}"
    if hint is not ... and hint is not None and type(hint) is not str:
        not_modelled("the text of this type hint")
    return "..." if hint is ... else repr(hint)


def module_of_union(union: Any) -> str:
    return "typing" if _is_typings(union) or python_version() >= 14 else "types"


def _evaluated(hint: Any, scopes: tuple[Any, Any], keeps_extras: bool, depth: int = 0) -> Any:
    def inner(part: Any) -> Any:
        if type(part) is list:
            return [inner(each) for each in part]
        return _evaluated(part, scopes, keeps_extras, depth + 1)

    if depth > 20:
        not_modelled("evaluating a recursive hint")
    if type(hint) is str or type(hint) is ForwardRef:
        value = run_text(hint.__forward_arg__ if isinstance(hint, ForwardRef) else hint, scopes[0], scopes[1], True)
        return inner(type(None) if value is None else value)
    if type(hint) is UnionType:
        members = [inner(member) for member in hint.__args__]
        return make_union(*members) if _is_typings(hint) else _joined(members)
    if type(hint) is not GenericAlias:
        return hint
    origin, given = alias_origin(hint), hint.__args__
    form = _form_name(origin)
    if form in _QUALIFIERS:
        return make_alias(origin, (inner(given[0]), *given[1:])) if keeps_extras else inner(given[0])
    return hint if form == "Literal" else make_alias(origin, tuple([inner(part) for part in given]))


def _joined(members: list[Any]) -> Any:
    return members[0] | _joined(members[1:]) if len(members) > 1 else members[0]


def _hints(annotations: Any, scopes: tuple[Any, Any], keeps_extras: bool) -> dict[str, Any]:
    try:
        return {
            name: type(None) if hint is None else _evaluated(hint, scopes, keeps_extras)
            for name, hint in annotations.items()
        }
    except NameError:
        not_modelled("a hint with a name that is no global")  # it may be a type parameter, or a closure's


def get_type_hints(obj: Any, globalns: Any = None, localns: Any = None, include_extras: bool = False) -> Any:
    if own_member(obj, "__no_type_check__") is True if isinstance(obj, type) else hasattr(obj, "__no_type_check__"):
        return {}
    if isinstance(obj, type):
        hints: dict[str, Any] = {}
        for base in obj.__mro__[::-1]:
            if is_library(base) or not own_annotations(base):
                continue
            module, members = globals_of(module_of(base)), class_members(base)
            if globalns is None and localns is None:  # a global then comes before a member of its name
                scopes = members, module
            else:
                scopes = module if globalns is None else globalns, members if localns is None else localns
            hints |= _hints(own_annotations(base), scopes, include_extras)
        return hints
    while hasattr(obj, "__wrapped__"):
        obj = obj.__wrapped__
    function = obj.__func__ if type(obj).__name__ == "method" else obj
    if type(function) is not type(get_args):
        not_modelled("get_type_hints() of what is no function or class")
    annotations = annotations_of(function) or {} if code_of(function)[7] else function.__annotations__
    return _hints(annotations, (function.__globals__ if globalns is None else globalns, localns), include_extras)


def is_typeddict(tp: object) -> bool:
    return isinstance(tp, type) and own_member(tp, "_optional") is not MISSING and type(tp).__name__ == "_TypedDictMeta"


def is_protocol(tp: object, /) -> bool:
    return isinstance(tp, type) and own_member(tp, "_is_protocol") is True and not is_library(tp)


def get_protocol_members(tp: object, /) -> frozenset[str]:
    from _typing_classes import protocol_members  # type: ignore[import-not-found]

    if not is_protocol(tp):
        raise TypeError("the argument is not a Protocol")
    return frozenset(protocol_members(tp))


def reveal_type(obj: object, /) -> object:
    print(f"Runtime type is {type(obj).__name__!r}", file=sys.stderr)
    return obj
