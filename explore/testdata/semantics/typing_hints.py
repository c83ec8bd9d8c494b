"""Reading hints at run time, and the rarer forms of typing."""

import collections.abc
import typing
from typing import (
    Annotated, Callable, ClassVar, Dict, Generic, List, Literal, NamedTuple, NotRequired, Optional, ParamSpec, Required,
    SupportsIndex, SupportsInt, TypedDict, TypeVar, TypeVarTuple, Union, Unpack, get_args, get_origin, get_type_hints,
)

T, P, Ts = TypeVar("T", covariant=True), ParamSpec("P"), TypeVarTuple("Ts")
NoneType = type(None)


class _Box(Generic[T]):
    item: "T"
    size: Annotated[int, "small"] = 0


class _Crate(_Box[int]):
    parts: list["_Box"]
    spare: Optional["_Crate"]


def _wrap(f: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> "tuple[T, None]":
    return f(*args, **kwargs), None


def _spread[*Us, **Q](*items: *Us) -> tuple[Unpack[Ts]]:
    return items


def origins():
    pairs = [
        (List[int], list), (list[int], list), (List, list), (Optional[int], Union), (Literal[1], Literal), (int, None),
        (Annotated[int, 1], Annotated), (ClassVar[int], ClassVar), (_Box[int], _Box), (List[int] | None, Union),
        (Callable[[int], str], collections.abc.Callable), (Union, None), (int | None, Union), (T | None, Union),
    ]
    return [get_origin(hint) is origin for hint, origin in pairs]


def arguments():
    pairs = [
        (Dict[str, None], (str, NoneType)), (dict[str, None], (str, None)), (Optional[list[int]], (list[int], NoneType)),
        (Callable[[int], None], ([int], NoneType)), (Annotated[Annotated[int, 1], 2], (int, 1, 2)), (int, ()), (List, ()),
        (Union[list[int], list[int], str], (list[int], str)), (tuple[int, ...], (int, ...)),
    ]
    return [get_args(hint) == given for hint, given in pairs], get_args(Literal[1, True, Literal["a", 1]])


def equalities():
    return [
        list[int] == list[int], list[int] == List[int], list[int] != list[str], Optional[int] == (None | int),
        Literal[1, 2] == Literal[2, 1], Literal[1] == Literal[True], (int | str) != (int | bytes), list[int] == list,
    ]


def hints():
    def local(a: "int", b: Annotated[str, 1], c=None) -> None:
        pass

    inherited = {"item": T, "size": int, "parts": list[_Box], "spare": Optional[_Crate]}
    kept = get_type_hints(local, include_extras=True)["b"] == Annotated[str, 1]
    return get_type_hints(_Crate) == inherited, get_type_hints(local) == {"a": int, "b": str, "return": NoneType}, kept


def variadic(a: int):
    return _wrap(abs, a), _spread(a, 1), T.__covariant__


class _Movie(TypedDict, total=False):
    name: Required[str]
    year: int


class _Film(_Movie):
    note: NotRequired[str]
    length: int


class _Pair(NamedTuple, Generic[T]):
    left: T
    right: T


def records(a: int):
    keys = sorted(_Film.__required_keys__), sorted(_Film.__optional_keys__)
    return keys, typing.is_typeddict(_Film), typing.is_typeddict(dict), tuple(_Pair[int](a, 2))


def supported():
    return [(isinstance(value, SupportsInt), isinstance(value, SupportsIndex)) for value in (1, 1.5, "1", None)]


def marks():
    @typing.final
    class Last:
        @typing.override
        def run(self):
            pass

    @typing.dataclass_transform(kw_only_default=True)
    def model(cls):
        return cls

    return Last.__final__, Last.run.__override__, model.__dataclass_transform__


def name_of_a_later_version():
    try:
        from typing import TypeIs
    except ImportError:
        return None
