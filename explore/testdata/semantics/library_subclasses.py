"""What a program sees of a model when it derives from it, or looks closely."""

import dataclasses
import enum
import heapq
from collections import ChainMap, Counter, OrderedDict, deque
from collections.abc import Generator, Mapping, Set


class _Exit(SystemExit):
    def __init__(self, code):
        self.code = code


class _SilentExit(SystemExit):
    def __init__(self, code):
        pass


class _FixedExit(SystemExit):
    code = 3


class _Done(StopIteration):
    def __init__(self, value):
        self.value = value + 1


class _Passed(StopIteration):
    pass


def fields_of_exceptions(n: int):
    stop = StopIteration(n)
    codes = [error.code for error in (_Exit(n), _SilentExit(n), _FixedExit(n), SystemExit(), SystemExit(n, n))]
    return codes, stop.value, _Done(n).value, _Passed(n).value, _Passed().value


class _Window(deque):
    def __init__(self):
        super().__init__()
        self._items, self._limit = {}, 1


class _Scopes(ChainMap):
    _keys = None


class _Tally(Counter):
    _pairs = _combine = None


def private_names_do_not_collide(n: int):
    window = _Window()
    window.extend([n, n])
    return list(window), len(_Scopes({n: 1})), _Tally(a=1) == Counter(a=1), dict(_Tally(a=1) + Counter(a=n))


class _Doubling(OrderedDict):
    def __getitem__(self, key):
        return 2 * super().__getitem__(key)


def dict_of_ordered_subclass(n: int):
    return dict(_Doubling(a=n)), list(_Doubling(a=n))


class _Single(Mapping):
    def __getitem__(self, key):
        return {1: 2}[key]

    def __iter__(self):
        return iter([1])

    def __len__(self):
        return 1


def views_of_a_mapping(n: int):
    single = _Single()
    found = n in single.keys(), n in single.values(), [n, 2] in single.items()
    return found, single.keys() == {n}, isinstance(single.items(), Set), dict(single.items())


@dataclasses.dataclass
class _Link:
    next: object = None


def text_of_cycles():
    link, queue, table = _Link(), deque(), OrderedDict()
    link.next = link
    queue.append(queue)
    table[1] = table
    return repr(link), repr(queue), repr(table)


def attributes_change_during_iteration(how: int):
    link = _Link()
    names = vars(link).keys()
    for name, _ in vars(link).items():
        if how == 0:
            delattr(link, name)
        else:
            setattr(link, name if how > 0 else "other", how)
    link.last = how
    return list(names), list(vars(link).values())


def reversing_stops_no_iterator(xs: list[int]):
    queue = deque(xs)
    items = iter(queue)
    queue.reverse()
    return list(items)


def name_and_value_belong_to_members():
    color = enum.Enum("Color", "RED")
    return hasattr(color, "name"), getattr(color, "value", None), color.RED.name, color.RED.value


class _OnlyItems:
    def items(self):
        return [(1, 2)]


def ordered_dict_takes_items():
    return list(OrderedDict(_OnlyItems()).items()), list(_Doubling(_OnlyItems()))


class _Measured:
    measures = 0

    def __iter__(self):
        return iter([3, 1, 2])

    def __len__(self):
        self.measures += 1
        return 3


def selection_asks_for_a_length():
    sources = {n: _Measured() for n in range(5)}
    return [(heapq.nsmallest(n, source), source.measures) for n, source in sources.items()]


def cause_suppresses_the_context():
    error = ValueError()
    before = error.__suppress_context__
    error.__cause__ = None
    return before, error.__suppress_context__


def selection_of_any_size(n: int):
    source = _Measured()
    return heapq.nlargest(n, source), source.measures


class _ItemsOf:
    def __init__(self, key):
        self.key = key

    def items(self):
        return [(1, 2), (self.key, 3)]


def ordered_dict_takes_any_items(key: int):
    return list(OrderedDict(_ItemsOf(key)).items())


def members_by_any_name(name: str):
    members = enum.Enum("E", "a b").__members__
    return name in members, members.get(name) is None, members[name].value


def deque_iterator_is_no_generator(xs: list[int]):
    return isinstance(iter(deque(xs)), Generator)


def subclass_of_number():
    import numbers

    class Quantity(numbers.Number):
        pass

    return isinstance(Quantity(), numbers.Number), isinstance(Quantity(), numbers.Real), Quantity.__hash__
