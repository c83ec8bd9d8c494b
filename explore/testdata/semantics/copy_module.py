import copy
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
