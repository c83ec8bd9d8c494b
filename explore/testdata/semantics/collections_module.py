import collections
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque, namedtuple

_Point = namedtuple("_Point", "x, y", defaults=[0])


def deque_ends(xs: list[int], n: int):
    q = deque(xs)
    q.append(n)
    q.appendleft(1)
    q.extendleft([2, 3])
    q.rotate(n)
    q.reverse()
    return q.popleft(), q.pop(), list(q), list(reversed(q)), n in q, q.count(n), q == deque(xs), q[n]


def deque_bounded(xs: list[int], n: int):
    q = collections.deque(xs, n)
    q += [7, 8]
    q.appendleft(9)
    return list(q), q.maxlen, list(q + q), list(q * 2), q < deque([9, 9]), q.index(9), q.insert(0, 1)


def deque_mutated(xs: list[int]):
    q = deque(xs)
    for item in q:
        q.remove(item)
    return q.pop()


def defaults(a: int, b: int):
    groups = defaultdict(list, {1: [0]})
    groups[a].append(b)
    return dict(groups), groups.get(b), dict(groups.copy() | {5: 5}), groups == {1: [0]}, defaultdict(None)[a]


def ordered(a: int, b: int):
    d = OrderedDict([(1, 1), (2, 2), (3, 3)])
    d.move_to_end(a)
    d[b] = 0
    d.move_to_end(2, last=False)
    return list(d.items()), d.popitem(last=False), d.popitem(), d == OrderedDict(reversed(d.items())), d == dict(d)


def ordered_mutated(a: int):
    """try: 2"""
    d = OrderedDict.fromkeys([1, 2])
    for key in d:
        if key == a:
            del d[key]
    return list(d)


def counting(xs: list[int], k: int):
    counts = Counter(xs)
    del counts[5]
    counts.subtract([k])
    return dict(counts), counts[9], counts.most_common(), counts.most_common(1), counts.total(), list(counts.elements())


def multisets(m: int, n: int):
    a, b = Counter(x=m, y=1), Counter(z=n, x=2)
    return [dict(c) for c in (a + b, a - b, a | b, a & b, +a, -b)], a == Counter(y=1), a <= b, a > Counter()


def named(x: int, y: int):
    p = _Point(x, y=y)
    first, _ = p
    return p.x, p[1], first, p == (x, y), p._asdict(), tuple(p._replace(y=1)), tuple(_Point(x)), {(1, 1): 5}.get(p)


def named_misuse(n: int):
    """
    only
    try: 0
    try: 1
    try: 2
    try: 3
    """
    [_Point, lambda: _Point(1, x=1), lambda: namedtuple("A", "a a"), lambda: setattr(_Point(1), "x", 2)][n]()


def chained(k: int):
    first = {1: 1}
    both = ChainMap(first, {1: 2, 2: 3})
    both[k] = 9
    return first, list(both.items()), len(both), both.new_child({2: 0})[2], both.parents[k]


def shown():
    return [repr(v) for v in (deque([1], 2), defaultdict(None), OrderedDict(a=1), Counter("abb"), _Point(1, 2))]
