from dataclasses import KW_ONLY, InitVar, asdict, astuple, dataclass, field, fields, is_dataclass, replace
from typing import ClassVar


@dataclass(order=True)
class _Item:
    count: int
    name: str = field(default="a", compare=False)
    tags: list[int] = field(default_factory=list, repr=False)
    total: int = field(init=False, default=0)
    scale: InitVar[int] = 1
    limit: ClassVar[int] = 3

    def __post_init__(self, scale):
        self.total = self.count // scale


@dataclass
class _Priced(_Item):
    _: KW_ONLY
    price: int


@dataclass(frozen=True, slots=True)
class _Point:
    x: int
    y: int = 0


def construction(a: int, b: int):
    item = _Priced(a, scale=b, price=2)
    item.tags.append(1)
    return asdict(item), astuple(_Item(a)), [f.name for f in fields(item)], _Priced.__match_args__, is_dataclass(item), _Item.limit


def wrong_arguments(a: int):
    return _Priced(a).price if a else _Item(1, total=2).total


def comparison(a: int, b: int):
    return _Item(a, "x") == _Item(b, "y"), _Item(a) < _Item(b), _Item(a) >= _Item(b), _Item(a) == _Priced(a, price=1), _Item(a) != a


def unordered(a: int):
    return _Point(a) < _Point(a)


def text():
    return repr(_Item(1)), str(_Point(2))


def frozen(a: int):
    point = _Point(a)
    if a > 1:
        point.x = 0
    return astuple(replace(point, y=2)), len({point, _Point(1)})


def unhashable():
    return len({_Item(1)})


def missing_attribute():
    return _Item(1).nothing


def matched(a: int):
    match _Point(a, 2):
        case _Point(0, y):
            return y
        case _Point(x=x):
            return x


def refused_definitions(which: int):
    if which == 0:

        @dataclass
        class Mutable:
            items: list = []

    if which == 1:

        @dataclass
        class Disordered:
            a: int = 0
            b: int


def default_learns_its_name():
    class Named:
        def __set_name__(self, owner, name):
            self.name = name

    @dataclass
    class Row:
        cell: object = field(default=Named())

    return Row().cell.name, Row.__doc__ is None
