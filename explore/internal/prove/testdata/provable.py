"""Functions that never fail, each of which the prover must prove. Faults are planted in them too."""

import functools
import math
from collections.abc import Iterator


def two_counters(n: int) -> None:
    if n < 0:
        return
    left, moved = n, 0
    while left > 0:
        left -= 1
        moved += 2
    assert moved == 2 * n


def binary_search(xs: list[int], wanted: int) -> int:
    lo, hi = 0, len(xs) - 1
    while lo <= hi:
        mid = (lo + hi) // 2
        if xs[mid] == wanted:
            return mid
        if xs[mid] < wanted:
            lo = mid + 1
        else:
            hi = mid - 1
    return -1


def stays_even(n: int) -> None:
    x = 0
    for i in range(n):
        x += 2 if i % 3 else 4
    assert x % 2 == 0


def rotates(n: int) -> None:
    a, b, c = 1, 2, 3
    for _ in range(n):
        assert a != b
        a, b, c = b, c, a


def starts_as_none(xs: list[int]) -> int:
    best = None
    for x in xs:
        if best is None or x > best:
            best = x
    assert best is not None or not xs
    return best or 0


def insertion_sort(xs: list[int]) -> None:
    for i in range(1, len(xs)):
        j = i
        while j > 0 and xs[j - 1] > xs[j]:
            xs[j - 1], xs[j] = xs[j], xs[j - 1]
            j -= 1


def builds_a_list(xs: list[int]) -> int:
    squares = []
    for x in xs:
        squares.append(abs(x) + 1)
    total = 0
    for i in range(len(xs)):
        total += 100 // squares[i]
    return total


def builds_a_string(text: str) -> None:
    doubled = ""
    for letter in text:
        doubled += letter + letter
    assert len(doubled) == 2 * len(text)


def stack_of_indices(xs: list[int]) -> list[int]:
    stack: list[int] = []
    spans = [0] * len(xs)
    for i, x in enumerate(xs):
        while stack and xs[stack[-1]] < x:
            spans[stack.pop()] = i
        stack.append(i)
    return spans


def table(a: str, b: str) -> int:
    rows = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            rows[i][j] = rows[i - 1][j - 1] + 1
    return rows[len(a)][len(b)]


def two_rows(a: str, b: str) -> int:
    previous = [0] * (len(b) + 1)
    for _ in a:
        current = [1]
        for j in range(len(b)):
            current.append(previous[j + 1] + current[j])
        previous = current
    return previous[len(b)]


def clears_rows(grid: list[list[int]]) -> None:
    for i in range(len(grid)):
        for j in range(len(grid[i])):
            grid[i][j] = 0


def zipped(xs: list[int], ys: list[int]) -> None:
    count = 0
    for _ in zip(xs, ys, strict=False):
        count += 1
    assert count <= len(xs)


def _evens(n: int) -> Iterator[int]:
    for i in range(n):
        if i % 2 == 0:
            yield i


def from_a_generator(xs: list[int]) -> int:
    total = 0
    for i in _evens(len(xs)):
        total += xs[i]
    return total


def _grow(items: list[int]) -> None:
    items.append(0)


def through_a_callee(n: int) -> None:
    items = [0]
    for _ in range(n):
        _grow(items)
    assert len(items) > n


def through_a_closure(n: int) -> None:
    count = 0

    def tick() -> None:
        nonlocal count
        count += 1

    for _ in range(n):
        tick()
    assert count == max(n, 0)


class _Account:
    def __init__(self) -> None:
        self.balance = 0


def through_a_field(xs: list[int]) -> None:
    account = _Account()
    for x in xs:
        if account.balance + x >= 0:
            account.balance += x
    assert account.balance >= 0


def counts(xs: list[int]) -> int:
    seen: dict[int, int] = {}
    for x in xs:
        seen[x] = seen.get(x, 0) + 1
    total = 0
    for count in seen.values():
        total += 60 // count
    return total


def validates_first(xs: list[int]) -> int:
    for x in xs:
        if x == 0:
            return 0
    total = 0
    for x in xs:
        total += 10 // x
    return total


def catches(xs: list[int]) -> None:
    misses = 0
    for x in xs:
        try:
            xs[x]
        except IndexError:
            misses += 1
    assert misses <= len(xs)


def _search(xs: list[int], wanted: int, lo: int, hi: int) -> int:
    if lo >= hi:
        return -1
    mid = (lo + hi) // 2
    if xs[mid] == wanted:
        return mid
    if xs[mid] < wanted:
        return _search(xs, wanted, mid + 1, hi)
    return _search(xs, wanted, lo, mid)


def halving_recursion(xs: list[int], wanted: int) -> int:
    at = _search(xs, wanted, 0, len(xs))
    return xs[at] if at >= 0 else 0


def _fill(items: list[int], n: int) -> int:
    if n <= 0:
        return 1
    items.append(n)
    return _fill(items, n - 1) + 1


def bounded_recursion(n: int) -> int:
    return 100 // _fill([], min(n, 500))


def weighted_sum(xs: list[int]) -> None:
    a = b = 0
    for x in xs:
        if x > 5:
            a, b = a + 1, b + 3
        else:
            a, b = a + 3, b + 2
    assert a + 2 * b == 7 * len(xs)


def fills(xs: list[int]) -> int:
    for i in range(len(xs)):
        xs[i] = 1
    return 1 // xs[-1] if xs else 0


def sorts_pairs(xs: list[int]) -> int:
    total = 0
    for _, at in sorted((x, i) for i, x in enumerate(xs)):
        total += xs[at]
    return total


def triangle(n: int) -> None:
    i = total = 0
    while i < n:
        i += 1
        total += i
    assert n < 0 or 2 * total == n * (n + 1)


def keeps_to_two_marks(n: int) -> None:
    on, off = object(), object()
    states = [on if i % 3 else off for i in range(n)]
    assert n < 5 or states[4] is on or states[4] is off


def keeps_the_greatest(xs: list[int], k: int) -> None:
    greatest = 0
    for x in xs:
        if x > greatest:
            greatest = x
    assert not 0 <= k < len(xs) or xs[k] <= greatest


def remembers_the_last_match(xs: list[int], k: int) -> None:
    at = -1
    for i, x in enumerate(xs):
        if x == k:
            at = i
    assert at == -1 or xs[at] == k


def keeps_the_least(xs: list[int], k: int) -> None:
    least = 0
    for x in xs:
        least = min(least, x)
    assert not 0 <= k < len(xs) or xs[k] >= least


def finds_the_greatest(xs: list[int]) -> None:
    if not xs:
        return
    best = 0
    for i in range(1, len(xs)):
        if xs[i] > xs[best]:
            best = i
    assert xs[best] == max(xs)


def adds_up(xs: list[int]) -> None:
    total = 0
    for i in range(len(xs)):
        total += xs[i]
    assert total == sum(xs)


def tallies(xs: list[int], k: int) -> None:
    matches = 0
    for x in xs:
        if x == k:
            matches += 1
    assert matches == xs.count(k)


def raises_a_flag(xs: list[int], k: int) -> None:
    found = False
    for x in xs:
        if x == k:
            found = True
    assert found == (k in xs)


def reverses(xs: list[int]) -> None:
    backwards = []
    for i in range(len(xs) - 1, -1, -1):
        backwards.append(xs[i])
    assert backwards == xs[::-1]


def stores_doubles(xs: list[int], k: int) -> None:
    doubles = [0] * len(xs)
    for i in range(len(xs)):
        doubles[i] = 2 * xs[i]
    assert not 0 <= k < len(xs) or doubles[k] == 2 * xs[k]


def _sink(heap: list[int], at: int) -> None:
    child = 2 * at + 1
    if child < len(heap) and heap[child] < heap[at]:
        heap[at], heap[child] = heap[child], heap[at]
        _sink(heap, child)


def doubling_recursion(xs: list[int]) -> None:
    _sink(xs, 0)


def _mixes(items: list[int]) -> list[int]:
    if len(items) > 1:
        left, right = items[: len(items) // 2], items[len(items) // 2 :]
        _mixes(left)
        _mixes(right)
        items[0], items[-1] = right[-1], left[0]
    return items


def callee_rewrites_what_is_passed(xs: list[int]) -> None:
    assert len(_mixes(xs[:])) == len(xs)


def sum_of_squares(n: int) -> None:
    i = total = 0
    while i < n:
        i += 1
        total += i * i
    assert 6 * total == i * (i + 1) * (2 * i + 1)


def multiplies_by_doubling(a: int, b: int) -> None:
    if b < 0:
        return
    left, step, product = b, a, 0
    while left > 0:
        if left % 2 == 1:
            product += step
        left, step = left // 2, 2 * step
    assert product == a * b


def counts_hours(minutes: int, per_hour: int) -> None:
    if minutes < 0 or per_hour < 1:
        return
    hours = rest = 0
    for _ in range(minutes):
        rest += 1
        if rest == per_hour:
            hours, rest = hours + 1, 0
    assert hours == minutes // per_hour


def packs_in_sixes(n: int) -> None:
    packed = 0
    while n > 0:
        packed += 6 if n > 9 else 18
        n -= 1
    assert packed % 3 == 0


def charges_past_a_limit(n: int, free: int) -> None:
    if not 0 <= free <= n:
        return
    used = cost = 0
    while used < n:
        if used >= free:
            cost += 3
        used += 1
    assert cost == 3 * (n - free)


def shrinks_a_gap(xs: list[int]) -> None:
    gap = len(xs)
    while gap > 1:
        gap = int(gap / 1.3)
        xs[0], xs[gap] = xs[gap], xs[0]


def marks_up_to_the_root(n: int) -> None:
    if n < 1:
        return
    marks = [True] * (n + 1)
    for at in range(int(math.sqrt(n)) + 1):
        marks[at] = False


def memoized_and_branching(n: int) -> int:
    @functools.cache
    def ways(day: int) -> int:
        if day > 365:
            return 1
        if day == n or day == 2 * n:
            return ways(day + 1)
        return ways(day + 1) + ways(day + 7)

    return ways(1)


def counts_in_text(n: int) -> None:
    text = "0"
    for i in range(n):
        assert int(text) == i
        text = str(int(text) + 1)


def reads_back_a_line(xs: list[int]) -> None:
    if len(xs) > 0:
        line = ",".join(map(str, xs))
        assert [int(field) for field in line.split(",")] == xs


def divides_in_one_state(xs: list[int]) -> None:
    state, divisor = 0, 0
    for x in xs:
        if state == 0:
            if x > 0:
                state, divisor = 1, x
        elif state == 1:
            if x < 3:
                state = 2
        else:
            state, divisor = 0, 0 // divisor
