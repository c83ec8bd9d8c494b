def extremes(a: int, b: int, xs: list[int]):
    return min(a, b), max(a, b, 1), max(xs, default=None), min(xs, key=abs, default=0), min(xs), max(True, a)


def quantifiers(xs: list[int]):
    return all(xs), any(xs), all(x > 0 for x in xs), any(x < 0 for x in xs)


def sorting(xs: list[int]):
    """try: [3, -1, 1, 2, -3]"""
    return sorted(xs), sorted(xs, reverse=True), sorted(xs, key=abs), sorted(xs, key=abs, reverse=True)


def sorting_in_place(xs: list[tuple[int, bool]]):
    return xs.sort()


def sorting_what_has_no_order(xs: list[int | None]):
    return sorted(xs)


def sorting_many():
    xs = [(n * 37) % 101 for n in range(101)]
    return sorted(xs)[::9], sorted((x % 3, x) for x in xs)[::9]


def enumerating(xs: list[int], start: int):
    return list(enumerate(xs)), list(enumerate(xs, start=start)), list(reversed(xs))


def zipping(xs: list[int], ys: tuple[bool, ...]):
    """try: [1], (True,)"""
    return list(zip(xs, ys)), list(zip()), list(zip(xs, ys, strict=True))


def mapping(xs: list[int]):
    return list(map(abs, xs)), list(map(min, xs, xs[1:])), list(filter(None, xs)), list(filter(lambda x: x < 1, xs))


def stepping(xs: list[int]):
    it = iter(xs)
    return next(it), next(it, None), list(iter(xs.pop, 0))


def exhausted_stays_so():
    xs = [1]
    it = iter(xs)
    seen = list(it)
    xs.append(2)
    return seen, list(it)


def kinds(v: int | bool | None | list[int]):
    return isinstance(v, int), isinstance(v, (bool, list)), isinstance(v, int | None), type(v) is int, callable(v)


def length_of(v: int | list[int]):
    return len(v)


def printing(n: int, xs: list[int]):
    print(n, xs, sep="", end=None)
    print(sep=n)
