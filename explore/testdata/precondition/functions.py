# Each docstring says whether the precondition is exact, and may give its text.
from collections.abc import Iterator

from pinaka import assume, nondet_bool, nondet_int


def two_divisions(x: int, y: int):
    "exact: y != 0 and y != -1"
    return x // y, x // (y + 1)


def never_fails(x: int):
    "exact: True"
    return x + 1 if x > 0 else 0


def always_fails(x: int):
    "exact: False"
    return x // 0


def one_branch(x: int, y: int):
    "exact: x <= 0 or y != 0"
    return x // y if x > 0 else 0


def both_branches(x: int, y: int):
    "exact: y != 0"
    return x // y if x > 0 else -x % y


def each_branch_its_own(flag: bool, x: int, y: int):
    "exact"
    return 1 // x if flag else 1 // y


def refuses(x: int):
    "exact: x != 2"
    if x < 0:
        raise ValueError
    return 1 // (x - 2) + 1 // (x + 2)


def index(xs: list[int], i: int):
    "exact"
    return 1 // xs[i]


def optional(x: int | None):
    "exact: x is not None and x != 1"
    return 1 // (x - 1)


def first_letter(s: str):
    "exact"
    assert s[0] != "a"


def hides_a_builtin(len: int, xs: list[int]):
    "exact"
    return xs[len]


def lookup(d: dict[int, int], k: int):
    "exact: k in d"
    return d[k]


def assumes(x: int):
    "exact: x != 1"
    assume(x > 0)
    return 1 // (x - 1) + 1 // x


def either_way(x: int):
    "exact"
    return 1 // x if nondet_bool() else 1 // (x - 1)


def tied_to_a_choice(x: int):
    "sufficient"
    if x > 0:
        assert nondet_int() % x != 2


def not_modelled(x: int):
    "sufficient: x <= 0"
    if x > 0:
        import mmap

        mmap.mmap(-1, x)


def counts_up(n: int):
    "exact: n >= 0"
    i = 0
    while i < n:
        i += 1
    assert i == n


def counts_by_two(n: int):
    "exact: n >= 0 and n % 2 == 0"
    i = 0
    while i < n:
        i += 2
    assert i == n


def divides_in_a_loop(n: int, d: int):
    "exact: n <= 0 or d != 0"
    for i in range(n):
        i // d


def fails_late(n: int):
    "exact: n <= 50"
    for i in range(n):
        1 // (i - 50)


def every_item(xs: list[int]):
    "exact: 0 not in xs"
    for x in xs:
        1 // x


def positive_items(xs: list[int]):
    "exact"
    for x in xs:
        assert x > 0


def few_values(n: int):
    "exact: n > 0 and n <= 4"
    assert n == 1 or n == 2 or n == 3 or n == 4


def first_of(items: Iterator[int]):
    "sufficient"
    return next(items)


def no_int(x: int | str):
    "exact: not isinstance(x, int)"
    assert isinstance(x, str)


def no_number(x: float | str):
    "exact"
    assert isinstance(x, str)


def one_of_two_classes(x: object):
    "exact"
    assert isinstance(x, (str, list))
