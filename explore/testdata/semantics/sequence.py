def index(xs: list[int], t: tuple[int, ...], i: int):
    return xs[i], t[-i]


def index_of_another_type(xs: list[int], i: bool | None):
    return xs[i]


def slices(xs: list[int], a: int | None, b: int | None):
    return xs[a:b], xs[:b], xs[a:], xs[::-1]


def stepped_slices(t: tuple[int, ...], a: int | None, b: int | None, step: int):
    """
    try: (1, 2, 3, 4, 5), None, None, -2
    try: (1, 2, 3, 4, 5), -9, 9, 3
    try: (1, 2, 3, 4, 5), 3, -9, -1
    try: (1, 2), 0, 1, 0
    """
    return t[a:b:step], slice(a, b, step).indices(len(t))


def store(xs: list[int], i: int, v: int):
    xs[i] = v
    xs[0] += 1
    return xs[i]


def store_in_constant(i: int, v: int | None):
    xs = [1, 2, 3]
    xs[i] = v
    return xs, (None, "a", 3)[i]


def store_slice(xs: list[int], a: int, b: int, ys: tuple[int, ...]):
    xs[a:b] = ys


def store_stepped_slice(xs: list[int], ys: list[int]):
    """try: [1, 2, 3], [8, 9]"""
    xs[::2] = ys


def delete(xs: list[int], i: int):
    del xs[i]


def delete_slices(xs: list[int], ys: list[int], a: int, step: int):
    del xs[a:-1]
    del ys[::step]


def join_and_repeat(xs: list[int], ys: list[int], n: int):
    xs += range(2)
    ys *= 2
    return xs + ys, xs * n, n * (1, None), [0] * n


def join_other_kinds(xs: list[int], t: tuple[int, ...]):
    return xs + t


def grow(xs: list[int], i: int, v: int):
    xs.append(v)
    xs.insert(i, 9)
    xs.extend(xs)
    xs.extend(n for n in (v, i))


def pop(xs: list[int], i: int):
    return xs.pop(i), xs.pop()


def find(xs: list[int], v: int):
    """try: [4, 7, 4], 4"""
    return v in xs, v not in tuple(xs), xs.count(v), xs.index(v), xs.index(v, 1)


def remove(xs: list[int], v: int):
    """try: [4, 7, 4], 4"""
    xs.remove(v)


def reorder(xs: list[int]):
    copy = xs.copy()
    xs.reverse()
    reverse = list(xs)
    xs.clear()
    return copy, reverse


def order(xs: list[int], ys: list[int]):
    """
    try: [1, 2], [1, 2]
    try: [1, 2], [1, 2, 0]
    """
    return xs == ys, xs != ys, xs < ys, xs <= ys, tuple(xs) > tuple(ys), xs >= ys, xs == tuple(ys), bool(xs)


def rows(grid: list[list[int]], i: int):
    grid[i].append(i)
    return [] in grid, grid == [[]], [len(row) for row in grid]


def pairs(items: list[tuple[int, bool]]):
    return [a for a, keep in items if keep], (0, True) in items


def unpack(xs: list[int]):
    first, *middle, last = xs
    a, b = iter(xs)
    return first, middle, last, a, b


def unpack_lazily(xs: list[int]):
    *head, last = (x for x in xs)
    return head, last, [*xs, *head], (*xs, 1)


def ranges(a: int, b: int, step: int):
    r = range(a, b, step)
    return list(r), len(r), bool(r), 2 in r, list(reversed(r)), list(r[1:]), r == range(a, b), r.count(a)


def range_items(n: int, i: int):
    return range(n)[i], range(1, 20, 3).index(n)


def find_the_same_nan(x: float, other: int | None):
    """try: float('nan'), None"""
    items = [other, x]
    return x in iter(items), items.index(x), items.count(x)


def find_before(xs: list[int], stop: int | None):
    """
    try: [0], None
    try: [1, 0], 1
    """
    return xs.index(0, 0, stop)


def index_beyond_a_machine_word(xs: list[int], i: int, pops: bool):
    """
    only
    try: [1], 2**63, False
    try: [1], 2**63 - 1, False
    try: [], -(2**63) - 1, True
    try: [1], -(2**63), True
    """
    return xs.pop(i) if pops else xs.insert(i, 0)


def splits_beyond_a_machine_word(most: int):
    """
    only
    try: 2**63
    try: -(2**63)
    """
    return "a b".split(" ", most)
