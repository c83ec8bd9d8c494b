def membership(s: set[int], k: int):
    """try: {1, 2}, 2"""
    before = k in s, len(s)
    s.add(k)
    s.discard(1)
    s.remove(2)
    return before, len(s)


def comparisons(a: set[int], b: frozenset[int]):
    """
    try: {1}, frozenset({1, 2})
    try: {1, 2}, frozenset({1, 2})
    """
    return a == b, a != b, a <= b, a < b, a >= b, a > b, a.isdisjoint(b), a.issubset([1, 2]), a.issuperset([1])


def algebra(a: set[int], b: frozenset[int]):
    """
    only
    try: {1, 2}, frozenset({2, 3})
    try: set(), frozenset({2})
    """
    return a | b, b | a, a & b, a - b, b ^ a, a.union([7], (8,)), b.intersection([2]), a.difference([1])


def in_place(x: int, y: int):
    a, b, c, d = {x, 1}, {x, 1}, {x, 1}, {x, 1}
    a |= {y}
    b &= {y, 1}
    c -= {y}
    d ^= {y}
    return a, b, c, d, {x} in {frozenset({y})}, {*(x, y)}, {n % 2 for n in (x, y)}


def only_sets_are_operands(x: int):
    return {x} | [x]


def representative():
    return list({1} & {True}), list({1, 2} & {True}), list({1} & {True, 2}), list({1} | {1.0})


def small_ints_ascend():
    s = {5, 1, 7, 0}
    return list(s), s.pop(), s.pop(), list(set(range(30, -1, -1))), list({3, 1} | {2}), list({1, 2, 3} - {2})


def order_does_not_show(s: set[str], t: set[int]):
    """
    only
    try: {"b", "a"}, {100, -3, 8}
    """
    return sorted(s), min(s), max(t), sum(t), any(t), all(t), sum(n + 1 for n in t)


def resized(x: int):
    s = {x}
    for item in s:
        s.add(item + 1)


def pop_all(s: set[int]):
    """
    only
    try: {10, 20}
    try: set()
    """
    return s.pop() + s.pop()


def ranked(n: int):
    """
    only
    try: 1
    try: -1
    """
    words = set("one three eleven twenty-two a bb".split())
    return sorted(words, key=len), max(words, key=lambda w: len(w) * n + ord(w[0]) * 1000), min(words, key=len)
