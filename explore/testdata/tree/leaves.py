"""Each function's docstring lists the feasible leaves of its tree under --unroll 2: the condition, and how it ends."""

import math
from dataclasses import dataclass


@dataclass
class Point:
    x: int
    y: int


def bounds_merge(x: int):
    """
    x > 5: 1
    x > 0 and x <= 5: 2
    x == 0: 3
    x < 0: 4
    """
    if x > 0:
        return 1 if x > 5 else 2
    return 3 if x >= 0 else 4


def implied_is_dropped(x: int, y: int):
    """
    y > 0 and x > y: 1
    x > 0 and x <= y: 0
    x > 0 and y <= 0: 0
    x <= 0: 0
    """
    if x > 0 and y > 0 and x > y:
        return 1
    return 0


def guard_stays_first(x: int, y: int):
    """
    y == 0: ZeroDivisionError
    y > 5 and x // y > 2: 1
    y <= 5 and y != 0 and x // y > 2: 0
    y != 0 and x // y <= 2: 0
    """
    if x // y > 2 and y > 5:
        return 1
    return 0


def lists(xs: list[int], v: int):
    """
    True: (xs[1:] + [v], xs[:-1], tuple(xs) + (v,), xs[::-1])
    """
    ys, zs, backward = xs[1:] + [v], xs[:-1], xs[::-1]
    xs.append(v)
    return ys, zs, tuple(xs), backward


def negative_index(xs: list[int], i: int):
    """
    len(xs) + i < 0 or len(xs) <= i: IndexError
    len(xs) + i >= 0 and len(xs) > i: xs[i]
    """
    return xs[i]


def changed_row(grid: list[list[int]]):
    """
    len(grid) == 0: IndexError
    len(grid) != 0: [(grid[0] + [1]) if _row is grid[0] else _row for _row in grid]
    """
    grid[0].append(1)
    return grid


def aliases(a: list[int], b: list[int]):
    """
    b is not a: b
    b is a: a + [1]
    """
    a.append(1)
    return b


def text(s: str, n: int):
    """
    len(s) == 0: IndexError
    len(s) != 0 and s[0] == 'a': str(n) + ' items'
    len(s) != 0 and s[0] != 'a': s[::-1] + s[1:3] + s[::2] + format(n, '3d')
    """
    if s[0] == "a":
        return f"{n} items"
    return s[::-1] + s[1:3] + s[::2] + f"{n:3d}"


def containers(d: dict[int, int], k: int):
    """
    True: (d, {'k': k}, {k}, range(0, k), Point(x=k, y=k + 1))
    """
    return d, {"k": k}, {k}, range(k), Point(k, k + 1)


def changed_object(p: Point):
    """
    True: Point(x=p.x + 1, y=p.y)
    """
    p.x += 1
    return p


def root(f: float):
    """
    f < 0.0: ValueError
    not f < 0.0: __import__('math').sqrt(f)
    """
    return math.sqrt(f)


def choices():
    """
    choices[0] > 3: choices[0] + choices[1]
    choices[0] <= 3: pruned
    """
    a = nondet_int()
    assume(a > 3)
    return a + nondet_int()


def generator(n: int):
    """
    n <= 0: []
    n == 1: [0]
    n > 1: [0, 1]
    """
    for i in range(2):
        if i >= n:
            break
        yield i


def membership(xs: list[int], d: dict[str, int], k: str, v: int):
    """
    v in xs and k in d: 1
    v in xs and k not in d: 0
    v not in xs: 0
    """
    return 1 if v in xs and k in d else 0


def bracketed(xs: list[int], i: int, flag: bool):
    """
    flag and (len(xs) + i < 0 or len(xs) <= i): IndexError
    flag and len(xs) + i >= 0 and len(xs) > i: xs[i]
    not flag: 0
    """
    return xs[i] if flag else 0


def an_input_hides_a_builtin(len: int, str: list[int] | int):
    """
    type(str) is not list: 'len(str)'
    type(str) is list and len < __import__('builtins').len(str): __import__('builtins').len(str) - len
    type(str) is list and len >= __import__('builtins').len(str): 0
    """
    if isinstance(str, int):
        return "len(str)"
    return str.__len__() - len if len < str.__len__() else 0
