import copy
import logging
import threading
from collections import OrderedDict, defaultdict, deque, namedtuple


class _Node:
    def __init__(self, items):
        self.items, self.next = items, self


def containers(xs: list[int], d: dict[int, int]):
    nested = [xs, xs, (xs, 1), {1: d}, {2}]
    shallow, deep = copy.copy(nested), copy.deepcopy(nested)
    xs.append(1)
    d.clear()
    return shallow, deep, deep[0] is deep[1], deep[2][0] is deep[0]


def objects(xs: list[int]):
    node = _Node(xs)
    shallow, deep = copy.copy(node), copy.deepcopy(node)
    xs.append(1)
    return shallow.items, shallow.next is node, deep.items, deep.next is deep


def library_classes(xs: list[int]):
    made = copy.deepcopy([deque([xs]), defaultdict(list, a=xs), OrderedDict(a=xs), namedtuple("P", "a")(xs)])
    xs.append(1)
    return made[0][0], made[1]["a"], made[1]["b"], made[2]["a"], made[3].a, list(copy.copy(deque(xs)))


class _Guarded:
    def __init__(self, is_reentrant):
        self.lock = threading.RLock() if is_reentrant else threading.Lock()


def holding_a_lock(is_reentrant: bool, is_deep: bool):
    return type((copy.deepcopy if is_deep else copy.copy)(_Guarded(is_reentrant))).__name__


def loggers():
    log = logging.getLogger("copied")
    return copy.deepcopy([log])[0] is log, copy.copy(log) is log


class _Dotted(dict):
    __getattr__ = dict.__getitem__


class _WithoutHook:
    __copy__ = __deepcopy__ = None


def hooks_that_are_sought(n: int):
    assert type(copy.copy(_WithoutHook())) is type(copy.deepcopy(_WithoutHook()))
    return dict(copy.copy(_Dotted(a=n)) if n > 0 else copy.deepcopy(_Dotted(a=n)))


class _Sealed:
    __slots__ = ("n",)

    def __init__(self, n):
        object.__setattr__(self, "n", n)

    def __setattr__(self, name, value):
        if value < 0:
            raise AttributeError(name)
        object.__setattr__(self, name, value + 1)


def slots_are_assigned(n: int):
    return copy.copy(_Sealed(n)).n
