from enum import Enum, Flag, IntEnum, IntFlag, ReprEnum, StrEnum, auto, unique


class _Colour(Enum):
    RED = 1
    GREEN = auto()
    BLUE = 5
    CRIMSON = 1

    def following(self):
        return _Colour(self.value + 1)


@unique
class _Level(IntEnum):
    LOW = 0
    HIGH = 2


class _Word(StrEnum):
    YES = auto()


class _Mixed(str, Enum):
    A = "a"


class _Planet(Enum):
    EARTH = (5, 6)

    def __init__(self, mass, radius):
        self.mass = mass


class _Access(Flag):
    READ = auto()
    WRITE = auto()
    RUN = auto()
    EDIT = READ | WRITE


class _Bits(IntFlag):
    ONE = 1
    TWO = 2


def by_value(x: int):
    colour = _Colour(x)
    return colour.name, colour.value, colour is _Colour.CRIMSON, colour == x, bool(colour), {colour: 1}.get(_Colour.RED)


def by_name(name: str):
    """
    try: "CRIMSON"
    """
    return _Colour[name].following().name


def listing(x: int):
    return [c.name for c in _Colour], len(_Colour), list(_Colour.__members__), x in _Colour, _Planet.EARTH.mass, Enum("E", "A B").B.value


def text():
    members = _Colour.RED, _Level.HIGH, _Word.YES, _Mixed.A, _Access.READ | _Access.RUN, _Access(0), _Bits.TWO
    return [(str(m), repr(m), f"{m}") for m in members]


def as_numbers(x: int):
    return _Level.HIGH + x, _Level.HIGH > x, bool(_Level.LOW), _Level(x) == x, _Word.YES == "yes", _Mixed.A.upper()


def flags(x: int):
    access = _Access(x % 8)
    return (access | _Access.RUN).value, _Access.READ in access, (~access).value, len(access), access is _Access.EDIT, (_Bits.ONE | 2).value


def mistakes(which: int):
    if which == 0:
        _Colour.RED = 3
    if which == 1:
        _Colour.RED.value = 3
    if which == 2:
        return _Colour.RED < _Colour.BLUE
    return _Colour.PINK


def text_under_a_mixin():
    class Base(str, Enum):
        pass

    class Heir(Base):
        A = "a"

    class Plain(str, Enum):
        A = "a"
        __str__ = str.__str__

    class Real(float, ReprEnum):
        A = 1.5

    class Comma(StrEnum):
        A = ("a",)

    return [(str(m), f"{m}", f"{m:>8}", repr(m)) for m in (Heir.A, Plain.A, Real.A, Comma.A)]


def class_of_values():
    class Word(str):
        pass

    class Words(Word, Enum):
        A = "a"

    class Odd(Enum):
        NAN = float("nan")

    return type(Words.A.value).__name__, Odd(Odd.NAN.value).name
