"""Fields that are set otherwise than by `self.x = ...`, or not at all."""

from dataclasses import dataclass, field
from functools import cached_property


class ByUpdate:
    size = 1

    def __init__(self, size: int):
        self.__dict__.update(size=size)

    def share(self):  # failed: ByUpdate(0)
        return 1 // self.size


class ByVars:
    size: int = 1

    def __init__(self, size: int):
        vars(self)["size"] = size

    def share(self):  # failed: ByVars(0)
        return 1 // self.size


@dataclass(frozen=True)
class Frozen:
    n: int
    double: int = field(init=False)
    rest: list[int] = field(init=False, default_factory=list)

    def __post_init__(self):
        object.__setattr__(self, "double", 2 * self.n)

    def read(self):  # verified
        return self.double + len(self.rest)


def _configure(target, name, value):
    setattr(target, name, value)


class ByHelper:
    size = 1

    def __init__(self, size: int):
        _configure(self, "size", size)

    def share(self):  # failed: ByHelper(0)
        return 1 // self.size


class ByClassMethod:
    width = 1

    @classmethod
    def flat(cls):
        made = cls()
        made.width = 0
        return made

    def share(self):  # failed: ByClassMethod.share(ByClassMethod.flat())
        return 1 // self.width


class FromOutside:
    height = 1
    size = 1

    def share(self):  # unknown: ZeroDivisionError cannot be ruled out
        return 1 // self.height

    def extra(self):  # unknown: the field FromOutside.bonus
        return 1 // getattr(self, "bonus", 1)

    def constant(self):  # verified
        return 1 // self.size


def flatten(things):
    things[0].height = things[0].bonus = 0


class Declared:
    label: str

    def read(self):  # failed
        return self.label


class Slotted:
    __slots__ = ("count",)

    def read(self):  # failed
        return self.count


class Stored:
    def __set_name__(self, owner, name):
        self.name = name

    def __get__(self, instance, owner):
        return instance.__dict__.get(self.name, 1)

    def __set__(self, instance, value):
        instance.__dict__[self.name] = value


class Described:
    amount = Stored()

    def __init__(self, amount: int):
        self.amount = amount

    def share(self):  # failed: Described(0)
        return 1 // self.amount


class Growing:
    def __init__(self, side: int):
        self.side = side

    @cached_property
    def perimeter(self) -> int:
        return 4 * self.side

    def grow(self):
        self.side += 1

    def is_fresh(self):  # failed: growing.is_fresh(), growing.grow(),
        assert self.perimeter == 4 * self.side


class Steady:
    def __init__(self, side: int):
        self.side = side

    @cached_property
    def perimeter(self) -> int:
        return 4 * self.side

    def is_fresh(self):  # verified
        assert self.perimeter == 4 * self.side
