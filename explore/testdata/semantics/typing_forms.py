from typing import *

_T = TypeVar("_T")
_Id = NewType("_Id", int)
type _Pair[K] = tuple[K, K]


class _Box(Generic[_T]):
    def __init__(self, item: Optional["_T"]):
        self.item = item


class _IntBox(_Box[int]):
    pass


class _Modern[V: int]:
    def same[W](self, x: W) -> W:
        return x


def generics(x: int):
    return _Box[int](x).item, _IntBox(x).item, _Modern[int]().same(x), _Id(x), cast(List[str], x), TYPE_CHECKING, _T.__name__


def generic_among_bases():
    def ancestors(*bases):
        try:
            class Made(*bases):
                pass
        except TypeError:
            return None
        return [base.__name__ for base in Made.__bases__]

    class Plain:
        pass

    return (
        ancestors(Generic[_T], Iterable[_T]), ancestors(Iterable[_T], Generic[_T]), ancestors(Iterable[_T], Plain),
        ancestors(Plain, Iterable[_T]), ancestors(Iterable[_T], _IntBox), ancestors(Generic[_T], _Box[_T]),
        ancestors(Generic[_T], _IntBox), ancestors(Generic[_T], list[_T]), ancestors(Iterable[_T], Sized), ancestors(Generic[_T], Plain),
    )


def generic_union(x: int):
    either = _Box[_T] | list[_T]
    return cast(either[int], x)


def instance_checks(x: int | None):
    return isinstance(x, Optional[int]), isinstance(x, Union[str, int]), isinstance([], List), isinstance(x, Hashable), isinstance((), Sequence)


def subscripted_instance_check():
    return isinstance([], List[int])


def instantiated_form():
    return List[int]()


@runtime_checkable
class _Closable(Protocol):
    def close(self) -> int: ...


class _Unchecked(Protocol[_T]):
    def close(self) -> _T: ...


class _Door:
    def close(self):
        return 1


class _Gate(_Closable):
    def close(self):
        return 2


def protocols(which: int):
    if which == 1:
        isinstance(1, _Unchecked)
    if which == 2:
        _Closable()
    return isinstance(_Door(), _Closable), isinstance(which, _Closable), _Gate().close(), issubclass(_Door, _Closable), isinstance(_Door(), _Gate)


class _Point(NamedTuple):
    x: int
    y: int = 7

    def total(self):
        return self.x + self.y


def named_tuples(x: int):
    point = _Point(x)
    return tuple(point), point.total(), point._replace(y=1).y, point == (x, 7), NamedTuple("P", [("a", int)])(x).a


class _Movie(TypedDict, total=False):
    year: int


def typed_dicts(x: int):
    return _Movie(year=x)


@overload
def _twice(x: int) -> int: ...
@final
def _twice(x: Annotated[int, "any"] | List[int]) -> Literal[1, 2] | None:
    return 2 * x


def overloads(x: int):
    return _twice(x)


def typed_dict_needs_a_name():
    return TypedDict(["x"], {})


def name_of_an_alias():
    return list[int].__name__, dict[str, int].__qualname__


_Rule = Union[str, Pattern[str]]
_Handler = Callable[[int], Awaitable[None]]


def forms_of_other_modules(s: str):
    import collections
    import re

    found = re.match("a", s)
    tests = isinstance(re.compile("a"), Pattern), isinstance(s, Pattern), isinstance(found, Match)
    return tests, isinstance(collections.ChainMap(), ChainMap), cast(ContextManager[_Rule], s), cast(_Handler, s)


def streams(s: str):
    return cast(IO[bytes] | TextIO | None, s), isinstance(s, IO), issubclass(BinaryIO, IO), isinstance(TextIO, type)


def instances_of_protocols():
    @runtime_checkable
    class Runs(Protocol):
        def run(self): ...

    @runtime_checkable
    class Named(Protocol):
        name: str

    class Proxy:
        def __getattr__(self, name):
            return 1

    class Nameless:
        name = None

    class Registered:
        pass

    Runs.register(Registered)
    disabled = Nameless()
    disabled.run = None
    return [isinstance(x, p) for x in (Proxy(), Nameless(), Registered(), disabled) for p in (Runs, Named)]


def heir_of_a_static_protocol():
    class Runs(Protocol):
        def run(self): ...

    class Runner(Runs):
        pass

    return isinstance(Runner(), Runs)


def key_that_becomes_required():
    class Draft(TypedDict, total=False):
        title: str

    class Post(Draft):
        title: str

    return sorted(Post.__required_keys__), sorted(Post.__optional_keys__)
