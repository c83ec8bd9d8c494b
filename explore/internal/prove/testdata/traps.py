"""Functions that fail on the input in their docstring, in ways that a summary could hide."""

import functools
import math
from collections.abc import Iterator

from pinaka import nondet_int

_calls = 0


def two_names_for_a_new_list(n: int) -> None:
    """(3,)"""
    a, b = [0], [0]
    for _ in range(n):
        a.append(0)
        assert len(b) == 1
        a = b = [0]


def one_row_twice(n: int) -> None:
    """(9,)"""
    rows: list[list[int]] = []
    for _ in range(n):
        row = [0]
        rows += [row, row]
    if n > 8:
        rows[16].pop()
        rows[17].pop()


def row_in_two_lists(n: int) -> None:
    """(9,)"""
    left, right = [], []
    for _ in range(n):
        row = [0]
        left.append(row)
        right.append(row)
    if n > 8:
        left[8].pop()
        right[8].pop()


def old_row_among_new(n: int) -> None:
    """(20,)"""
    old, rows = [0], []
    for i in range(n):
        rows.append(old if i == 10 else [0])
    if n > 10:
        rows[10].pop()
        old.pop()


def last_row_kept(n: int) -> None:
    """(20,)"""
    rows, row = [], [0]
    for _ in range(n):
        row = [0]
        rows.append(row)
    if n > 10:
        rows[-1].pop()
        row.pop()


def input_row_written_earlier(grid: list[list[int]]) -> None:
    """([[0] for _ in range(12)],)"""
    if len(grid) < 12:
        return
    for i in range(1, len(grid)):
        grid[i].clear()
    if len(grid[11]) == 0:
        raise AssertionError


def summarised_row_shrinks(n: int) -> int:
    """(30,)"""
    rows = [[0, 0] for _ in range(n)]
    for i in range(n):
        if i == 25:
            rows[i].pop()
    return rows[25][1] if n > 25 else 0


def summarised_item_changes(n: int) -> int:
    """(30,)"""
    rows = [[1] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            rows[i][j] = 0 if i == j == 25 else 1
    return 1 // rows[25][25] if n > 25 else 0


def row_changed_through_a_copy(n: int) -> int:
    """(30,)"""
    rows = [[0, 0] for _ in range(n)]
    copy = rows[:]
    for row in copy[20:]:
        del row[0]
    return rows[-1][1] if rows else 0


def input_rows_collected(grid: list[list[int]]) -> None:
    """([[0] for _ in range(12)],)"""
    kept = []
    for row in grid:
        kept.append(row)
    if len(kept) > 11 and len(grid[11]) == 1:
        kept[11].append(0)
        assert len(grid[11]) == 1


def choices_differ(n: int) -> None:
    """(5,)"""
    last = None
    for _ in range(n):
        now = nondet_int()
        assert last is None or last == now
        last = now


def items_differ(xs: list[int]) -> None:
    """([*range(12)],)"""
    copy = [x + 1 for x in xs]
    assert len(copy) < 12 or copy[10] == copy[11]


def _tick() -> None:
    global _calls
    _calls += 1
    assert _calls < 3000


def global_in_a_callee(n: int) -> None:
    """(3000,)"""
    for _ in range(n):
        _tick()


def _tiring() -> Iterator[int]:
    yield 1
    yield from [1] * 2000
    while True:
        yield 0


def generator_moves_on(n: int) -> None:
    """(3000,)"""
    source = _tiring()
    for _ in range(n):
        1 // next(source)


def _endless() -> Iterator[int]:
    while True:
        yield 1


def consumer_changes_between_yields(n: int) -> None:
    """(3000,)"""
    total = 0
    for one in _endless():
        if total >= n:
            return
        total += one
        assert total < 2500


def changes_class_late(n: int) -> int:
    """(3000,)"""
    x: int | None = 0
    for i in range(n):
        x = None if i == 2000 else x
    return x + 1  # type: ignore[operator]


def item_changes_class_late(n: int) -> int:
    """(3000,)"""
    items = [None if i == 2000 else i for i in range(n)]
    return items[2000] + 1 if n > 2000 else 0  # type: ignore[operator]


def unbound_late(n: int) -> int:
    """(3000,)"""
    x = 0
    for i in range(n):
        if i == 2000:
            del x
    return x


def dict_grows_while_walked(n: int) -> None:
    """(30,)"""
    table = {i: i for i in range(n)}
    for key in table:
        if key == 25:
            table[-1] = 0


def class_attribute(n: int) -> None:
    """(3000,)"""

    class Box:
        size = 0

    for _ in range(n):
        Box.size += 1
    assert Box.size < 2500


def _remember(n: int, seen: list[int] = []) -> int:  # noqa: B006
    seen.append(n)
    return len(seen)


def default_argument_grows(n: int) -> None:
    """(3000,)"""
    for i in range(n):
        assert _remember(i) < 2500


def _down(n: int) -> int:
    return 0 if n <= 0 else _down(n - 1)


def recursion_too_deep(n: int) -> int:
    """(1200,)"""
    return _down(min(n, 1200))


def _digits(n: int) -> int:
    return 1 if n < 2 else _digits(n // 2) + 1


def halving_an_endless_int(n: int) -> int:
    """(2**2000,)"""
    return _digits(n)


def _both(n: int, m: int) -> int:
    return _down(m) if n <= 0 else _both(n - 1, m)


def depths_add_up(n: int, m: int) -> int:
    """(600, 600)"""
    return _both(min(n, 600), min(m, 600))


def _empties(items: list[int], n: int) -> None:
    if n <= 0:
        items.clear()
        return
    mine = [0]
    _empties(mine, n - 1)
    if n > 5:
        mine.pop()
    items.clear()


def callee_writes_what_is_passed(n: int) -> None:
    """(9,)"""
    _empties([0], min(n, 50))


def _same(items: list[int], n: int) -> list[int]:
    if n <= 0:
        return items
    mine = [0]
    theirs = _same(mine, 0 if n > 5 else n - 1)
    if n > 5:
        theirs.pop()
        mine.pop()
    return items


def callee_returns_what_is_passed(n: int) -> None:
    """(9,)"""
    _same([0], min(n, 50))


def _raises_at_depth(n: int, depth: int) -> int:
    return 1 // (depth - 40) if n <= 0 else _raises_at_depth(n - 1, depth + 1)


def exception_deep_down(n: int) -> int:
    """(40,)"""
    return _raises_at_depth(min(n, 50), 0)


def _twice(n: int) -> int:
    if n <= 0:
        return nondet_int()
    first, second = _twice(n - 1), _twice(n - 1)
    assert n < 2 or first == second
    return first


def results_differ(n: int) -> None:
    """(3,)"""
    _twice(min(n, 5))


def _wrong(n: int) -> int:
    """
    post: __return__ >= 0
    """
    return 0 if n <= 0 else _wrong(n - 1) - (n == 40)


def false_contract(n: int) -> None:
    """(40,)"""
    assert _wrong(min(n, 50)) >= 0


def sorts_what_cannot_be_compared(n: int) -> None:
    """(30,)"""
    sorted([(0, None if i == 25 else i) for i in range(n)])


def one_range_twice(n: int) -> None:
    """(30,)"""
    a, b = range(0), range(1)
    for i in range(n):
        assert i < 20 or a is not b
        a = b = range(i)


def one_view_twice(n: int) -> None:
    """(30,)"""
    table = {1: 2}
    a, b = table.values(), table.values()
    for i in range(n):
        assert i < 20 or a != b
        a = b = table.values()


class _Mark:
    pass


def _marks_after(first: _Mark, n: int) -> list[_Mark]:
    marks = [first]
    for _ in range(n):
        marks.append(_Mark())
    return marks


def old_row_is_among_new(n: int) -> None:
    """(30,)"""
    old = [0]
    rows = [old]
    for _ in range(n):
        rows.append([0])
    assert n < 26 or rows[0] is not old


def old_object_equals_an_item(n: int) -> None:
    """(30,)"""
    old = _Mark()
    assert n < 26 or _marks_after(old, n)[0] != old


def old_object_is_a_key(n: int) -> None:
    """(30,)"""
    old = _Mark()
    known = {old}
    assert n < 26 or _marks_after(old, n)[0] not in known


def one_of_two_old_objects(n: int) -> None:
    """(30,)"""
    on, off = _Mark(), _Mark()
    states = [off]
    for _ in range(n):
        states.append(on)
    assert n < 26 or states[0] is not off


def _hands_back(items: list[int], n: int) -> list[int]:
    if n > 0:
        mine = [0]
        theirs = _hands_back(mine, n - 1)
        assert n < 25 or theirs is not mine
    return items


def result_is_what_was_passed(n: int) -> None:
    """(30,)"""
    _hands_back([0], min(n, 50))


def _in_a_handler(n: int, again: bool) -> None:
    if n == 20:
        try:
            1 // 0
        except ZeroDivisionError:
            _in_a_handler(n - 1, again)
    elif n > 0:
        _in_a_handler(n - 1, again)
    else:
        try:
            if again:
                raise
            raise RuntimeError
        except RuntimeError as error:
            assert error.__context__ is None


def raises_what_a_caller_handles(n: int) -> None:
    """(30,)"""
    _in_a_handler(min(n, 50), True)


def context_from_a_caller(n: int) -> None:
    """(30,)"""
    _in_a_handler(min(n, 50), False)


def _through_sorted(n: int) -> int:
    return 0 if n <= 0 else sorted([n - 1], key=_through_sorted)[0]


def too_deep_through_c(n: int) -> int:
    """(900,)"""
    return _through_sorted(min(n, 900))


def _one_item(n: int) -> Iterator[int]:
    """
    post: all(x >= 0 for x in __return__)
    """
    assert n < 30 or next(_one_item(n - 1), None) is None
    return iter([0])


def contract_uses_up_the_result(n: int) -> None:
    """(40,)"""
    _one_item(min(n, 40))


def sums_of_two_rows(grid: list[list[int]]) -> None:
    """([[0] * 30, [1] * 30],)"""
    last = None
    for row in grid:
        total = sum(row)
        assert last is None or last != (len(row), total - 30)
        last = len(row), total


def sums_by_a_changing_factor(xs: list[int], n: int) -> None:
    """([1] * 30, 30)"""
    last = 0
    for factor in range(n):
        total = 0
        for x in xs:
            total += x + factor
        assert factor < 20 or total == last
        last = total


def sum_after_a_write(xs: list[int]) -> None:
    """([1] * 30,)"""
    before = sum(xs)
    if len(xs) > 25:
        xs[25] += 1
    assert sum(xs) == before


def one_item_differs(xs: list[int]) -> None:
    """([1] * 1100,)"""
    copy = []
    for i, x in enumerate(xs):
        copy.append(x)
        if i == 1000:
            copy[0] += 1
    assert copy == xs


def _one_or_two(a: list[int], b: list[int], n: int) -> None:
    a[0] = 1
    b[0] = 0
    if n > 0:
        mine = [1]
        _one_or_two(mine, mine if n == 35 else [1], n - 1)
        1 // mine[0]


def passed_twice(n: int) -> None:
    """(40,)"""
    _one_or_two([1], [1], min(n, 40))


def _inner_and_outer(outer: list[list[int]], inner: list[int], n: int) -> None:
    outer[0][0] = 0 if n == 30 else 1
    if n > 0:
        mine = [1]
        _inner_and_outer([mine], mine, n - 1)
        1 // mine[0]


def passed_within_another(n: int) -> None:
    """(40,)"""
    _inner_and_outer([[1]], [1], min(n, 40))


def _rebinds(items: list[int], n: int) -> None:
    items[0] = 0 if n == 30 else 1
    items = [1]
    if n > 0:
        _rebinds(items, n - 1)
        1 // items[0]


def parameter_is_rebound(n: int) -> None:
    """(40,)"""
    _rebinds([1], min(n, 40))


def an_equation_of_short_traces(n: int) -> None:
    """(900,)"""
    i = total = 0
    while i < n:
        total += 2 * i + 1 if i != 700 else 0
        i += 1
    assert total == i * i


def an_equation_of_small_inputs(n: int, step: int) -> None:
    """(3, 5000)"""
    i, total = 0, step // 5000 if step > 0 else 0
    while i < n:
        total, i = total + step, i + 1
    assert total == i * step


def an_equation_until_another_variable_moves(n: int) -> None:
    """(900,)"""
    i = total = drift = 0
    while i < n:
        total += 2 * i + 1 + drift
        drift, i = drift + (i > 700), i + 1
    assert total == i * i


def a_congruence_of_short_traces(n: int) -> None:
    """(900,)"""
    x = 0
    for i in range(n):
        x += 3 if i != 700 else 4
    assert x % 3 == 0


def a_numeral_gains_a_zero(n: int) -> None:
    """(12,)"""
    text = str(0)
    for i in range(n):
        assert text == str(i)
        text = "0" + str(i + 1) if i == 9 else str(i + 1)


def a_sign_is_the_separator(xs: list[int]) -> None:
    """([1, 2, 3, 4, -5],)"""
    if len(xs) > 4:
        assert len("-".join(map(str, xs)).split("-")) == len(xs)


def a_numeral_may_have_a_sign(xs: list[int]) -> None:
    """([1, 2, -3],)"""
    for text in [str(x) for x in xs][2:]:
        assert text[0] != "-"


def a_quotient_is_rounded_up(xs: list[int]) -> None:
    """([1, 2, 3],)"""
    for _ in xs[2:]:
        xs[math.ceil(len(xs) / 1.3)]


def a_negative_quotient_is_truncated(n: int) -> None:
    """(-1,)"""
    while -1000 < n < 0:
        assert int(n / 1.3) < 0
        n -= 1


def a_memo_nests_too_deep(n: int) -> int:
    """(-1,)"""

    @functools.cache
    def ways(day: int) -> int:
        return 1 if day > 1200 or day == n else ways(day + 1) + ways(day + 7)

    return ways(1)
