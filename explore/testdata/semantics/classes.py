import sys
from abc import ABC, abstractmethod
from collections import abc


class _Base:
    made = 0

    def __init__(self, x):
        self.x = x
        self.__hidden = x + 1

    @property
    def double(self):
        return 2 * self.x

    @double.setter
    def double(self, value):
        self.x = value // 2

    @property
    def hidden(self):
        return self.__hidden

    @classmethod
    def of(cls, x):
        return cls(x)

    @staticmethod
    def ratio(a, b):
        return a // b

    def order(self):
        return ["base"]

    class Inner:
        pass


class _Left(_Base):
    def order(self):
        return ["left"] + super().order()


class _Right(_Base):
    def order(self):
        return ["right"] + super().order()


class _Both(_Left, _Right):
    pass


def inheritance(x: int):
    both = _Both.of(x)
    both.double += 4
    return both.order(), both.x, both.hidden, type(both).__name__, [c.__name__ for c in _Both.__mro__], both.ratio(7, x)


def names():
    return _Base.Inner.__qualname__, _Left.__base__.__name__, _Left.__module__, _Left.__annotations__, hasattr(_Left(1), "__qualname__")


def read_only_property(x: int):
    _Base(x).hidden = 1


def instance_dict(x: int):
    base = _Base(x)
    view = vars(base)
    base.y = 2
    view["z"] = 3
    base.__dict__.update(w=4)
    del view["x"]
    return list(view.items()), base.z, base.w, hasattr(base, "x"), "y" in view, len(view), isinstance(view, dict), view == vars(base)


def class_dict():
    return "order" in _Left.__dict__, "of" in vars(_Left), _Base.__dict__["made"]


class _Slotted:
    __slots__ = ("a",)


def slots(x: int):
    slotted = _Slotted()
    slotted.a = x
    if x > 1:
        slotted.b = x
    return slotted.a


class _Positive:
    def __set_name__(self, owner, name):
        self.name = "_" + name

    def __get__(self, obj, owner):
        return getattr(obj, self.name)

    def __set__(self, obj, value):
        if value <= 0:
            raise ValueError(value)
        setattr(obj, self.name, value)


class _Registry(type):
    def __call__(cls, *args):
        made = super().__call__(*args)
        made.tag = cls.__name__
        return made


class _Checked(metaclass=_Registry):
    size = _Positive()

    def __init__(self, size):
        self.size = size

    def __getattr__(self, name):
        return len(name)

    def __init_subclass__(cls, extra=0):
        cls.extra = extra


class _Extra(_Checked, extra=5):
    pass


def descriptors_and_metaclasses(x: int):
    checked = _Extra(x)
    return checked.size, checked.tag, checked.extra, checked.anything


class _Vector:
    def __init__(self, x):
        self.x = x

    def __add__(self, other):
        return _Vector(self.x + other.x) if isinstance(other, _Vector) else NotImplemented

    def __rmul__(self, k):
        return _Vector(k * self.x)

    def __neg__(self):
        return _Vector(-self.x)

    def __eq__(self, other):
        return self.x == other.x

    def __lt__(self, other):
        return self.x < other.x

    def __bool__(self):
        return self.x != 0

    def __call__(self, k):
        return self.x + k

    def __index__(self):
        return self.x

    def __enter__(self):
        return self.x

    def __exit__(self, kind, error, trace):
        return kind is ZeroDivisionError


def protocols(a: int, b: int):
    u, v = _Vector(a), _Vector(b)
    u += -v
    with u as x:
        b = 10 // x
    return (3 * u).x, u != v, u > v, not u, u(b), max(u, v).x, [1, 2, 3][u]


def unsupported_operand(a: int):
    return _Vector(a) + a


class _Refused(ValueError):
    def __init__(self, code):
        super().__init__("refused", code)
        self.code = code


def user_exception(x: int):
    try:
        try:
            x // x
        except ZeroDivisionError as error:
            raise _Refused(x) from error
        raise _Refused(x + 1)
    except ValueError as error:
        return error.code, error.args, type(error.__cause__).__name__, error.__suppress_context__


class _Shape(ABC):
    @abstractmethod
    def area(self): ...

    @property
    @abstractmethod
    def sides(self): ...


class _Partial(_Shape):
    def area(self):
        return 1


class _Whole(_Partial):
    sides = 4


_Shape.register(_Vector)


def abstract_classes(which: int):
    return [_Whole, _Partial, _Shape][which % 3]().sides, isinstance(_Vector(1), _Shape), issubclass(_Base, _Shape)


def abstract_containers():
    kinds = (abc.Sized, abc.Iterable, abc.Iterator, abc.Sequence, abc.MutableSequence, abc.Mapping, abc.Set, abc.Hashable, abc.Callable, abc.Collection, abc.Reversible, abc.Generator)
    values = (1, None, "a", [], (), {}, range(2), iter([]), (x for x in ()), len, _Vector(1), _Stack())
    return [[isinstance(value, kind) for kind in kinds] for value in values]


class _Stack(abc.MutableSequence):
    def __init__(self):
        self.items = []

    def __len__(self):
        return len(self.items)

    def __getitem__(self, at):
        return self.items[at]

    def __setitem__(self, at, value):
        self.items[at] = value

    def __delitem__(self, at):
        del self.items[at]

    def insert(self, at, value):
        self.items.insert(at, value)


def sequence_mixins(x: int):
    stack = _Stack()
    stack += [1, 2, 2]
    stack.append(3)
    stack.remove(x)
    return list(stack), list(reversed(stack)), 2 in stack, stack.count(2), stack.index(2), stack.pop()


class _Table(abc.MutableMapping):
    def __init__(self):
        self.data = {}

    def __len__(self):
        return len(self.data)

    def __iter__(self):
        return iter(self.data)

    def __getitem__(self, key):
        return self.data[key]

    def __setitem__(self, key, value):
        self.data[key] = value

    def __delitem__(self, key):
        del self.data[key]


def mapping_mixins(x: int):
    table = _Table()
    table.update({1: 2, 3: 4})
    return table.get(x), x in table, table.setdefault(2, 5), table.pop(7, 0), table.pop(x), list(table.items()), list(table.values())


def exits(x: int):
    try:
        sys.exit(x or None)
    except SystemExit as stop:
        return stop.code, stop.args, sys.maxsize, sys.float_info.epsilon, sys.stderr.write("")
