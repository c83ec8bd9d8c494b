def read(d: dict[int, int], k: int):
    """try: {1: 2, 3: 4}, 3"""
    return k in d, d.get(k), d.get(k, -1), len(d), bool(d), d[k]


def read_text(d: dict[str, int], k: str):
    """try: {"a": 1, "b": 2}, "b" """
    return k not in d, d.get(k, 0), d[k]


def store_and_delete(d: dict[int, int], a: int, b: int):
    """
    try: {1: 2, 3: 4, 5: 6}, 3, 1
    try: {1: 2}, 7, 7
    """
    d[a] = 9
    del d[b]
    d[b] = 8
    return len(d), d.get(a)


def pops(d: dict[int, int], k: int):
    """try: {1: 2, 3: 4, 5: 6}, 3"""
    return d.pop(k, None), d.setdefault(k + 2, 7), d.popitem(), d.pop(1)


def views(d: dict[int, bool], k: int):
    keys, values, items = d.keys(), d.values(), d.items()
    d[k] = True
    return list(keys), list(values), list(items), list(reversed(items)), k in keys, False in values, (k, 1) in items


def view_algebra(a: dict[int, int], b: dict[int, int]):
    """
    only
    try: {1: 2, 3: 4}, {3: 4, 5: 6}
    try: {1: 2}, {1: 3}
    """
    x, y = a.keys(), b.keys()
    return x & y, x | y, x - y, x ^ y, [1, 9] - x, x == y, x <= y, x > {1}, x.isdisjoint(y), a.items() ^ b.items()


def merge(a: dict[int, int], b: dict[int, int]):
    """try: {1: 2, 3: 4}, {3: 4, 1: 2}"""
    same, joined = (a == b, a != b), a | b
    a |= [(0, 0)]
    return same, joined, {**b, 1: 1}, dict(b, x=1), b.copy()


def symbolic_keys(a: int, b: int, c: int):
    """
    try: 1, 1, 1
    try: 1, 2, 1
    """
    d = {a: "x", b: "yy", 2: "z"}
    d[c] = "w"
    mixed = {a: [1], b: None}
    return d, d.pop(b), mixed.get(c), {0: 5, 1: 6}.get(a, 7), {"a": 1, 1: 2}[a]


def equal_numbers(n: int, p: bool):
    d = {1: "int", 2.0: "float", 2**70: "big", (0, "a"): "pair", frozenset({1}): "set", None: "none"}
    d[True] = "bool"
    return list(d)[0], d.get(n), d.get(p), d[2], d[2.0**70], d.get((p, "a")), d.get(frozenset({n})), d[None]


def unhashable(n: int):
    """
    only
    try: 0
    try: 1
    try: 2
    try: 3
    """
    return [[], (1, []), {}, (1, 2)][n] in {}


def mutable_values(d: dict[int, list[int]], k: int):
    """
    only
    try: {1: [2], 3: []}, 3
    try: {1: [2]}, 0
    """
    d.setdefault(k, []).append(5)
    return d[k]


def other_keys(a: dict[tuple[int, int], int], b: dict[int | None, int | str], k: int):
    """
    only
    try: {(1, 1): 2, (0, 1): 3}, {None: "a", 1: 2}, 1
    try: {}, {}, 1
    """
    return a.get((k, k)), b.get(k), None in b


def resized(d: dict[int, int]):
    for k in d:
        d[k] += 1
    for k in d:
        del d[k]


def large():
    d = {n * 7: n for n in range(200)}
    for n in range(0, 1300, 14):
        del d[n]
    for n in range(150):
        d[n] = d.pop(n + 1, -1)
    d.popitem()
    return d, dict.fromkeys("abc", 0), dict(zip("ab", (1, 2)))


class _Defaulting(dict):
    def __missing__(self, key):
        return key * 2


def subclass(k: int):
    d = _Defaulting({1: 5}, a=2)
    return d[k], d.get(k), k in d, d == {1: 5, "a": 2}, type(d | {}) is dict, type(_Defaulting.fromkeys([])).__name__


def bad_sources(n: int):
    """
    only
    try: 0
    try: 1
    try: 2
    """
    return dict([5, [1], ["abc"]][n])


def pop_of_an_unhashable_key(table: dict[int, int]):
    return table.pop([], 1)


def from_library_iterators(table: dict[int, int]):
    import itertools

    return dict(itertools.islice(table.items(), 2)), list(dict(itertools.groupby("aab")))
