import itertools as it


def endless(xs: list[int], n: int):
    return list(it.islice(it.count(n, 2), 3)), list(it.islice(it.cycle(xs), 5)), list(it.repeat(1, n))


def filters(xs: list[int], n: int):
    def small(x):
        return x < n

    kinds = it.dropwhile, it.takewhile, it.filterfalse
    return [list(kind(small, xs)) for kind in kinds], list(it.compress("abc", xs))


def joins(xs: list[int], ys: list[int]):
    return (
        list(it.chain(xs, ys)), list(it.chain.from_iterable([xs, ys])), list(it.zip_longest(xs, ys, fillvalue=9)),
        list(it.accumulate(xs)), list(it.accumulate(xs, max, initial=1)), list(it.pairwise(xs)),
        list(it.starmap(min, zip(xs, ys))), [list(branch) for branch in it.tee(xs)], list(it.product(xs, ys)),
    )  # fmt: skip


def slices(start: int, stop: int, step: int):
    """try: 1, 6, 2"""
    source = iter(range(9))
    return list(it.islice(source, start, stop, step)), list(it.batched(source, step))


def groups(xs: list[int]):
    stale = [list(group) for _, group in list(it.groupby(xs))]
    return [(key, list(group)) for key, group in it.groupby(xs, lambda x: x > 0)], stale


def selections(r: int):
    """
    only
    try: -1
    try: 0
    try: 2
    try: 4
    """
    kinds = it.combinations, it.combinations_with_replacement, it.permutations
    return [list(kind("abc", r)) for kind in kinds], list(it.product("ab", repeat=r))


def repeat_compares_nothing(n: int):
    class Point:
        def __eq__(self, other):
            return self.x == other.x

    return len(list(zip(range(n % 3), it.repeat(Point()))))
