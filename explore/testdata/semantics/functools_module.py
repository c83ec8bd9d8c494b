import contextlib
import functools
import operator


def reduced(xs: list[int], n: int):
    return functools.reduce(operator.sub, xs, n), functools.partial(divmod, 7)(2), functools.reduce(operator.mul, xs)


def cached(a: int, b: int):
    calls = []

    @functools.lru_cache(maxsize=2)
    def double(n):
        """Twice."""
        calls.append(n)
        return 2 * n

    results = [double(n) for n in (a, b, 1, a, True)]
    return results, calls, tuple(double.cache_info()), double.__name__, double.__doc__, functools.cache(lambda: 1)()


def _ordered_by(root):
    members = {root: lambda a, b: getattr(operator, root.strip("_"))(a.n, b.n), "__eq__": lambda a, b: a.n == b.n}
    return functools.total_ordering(type("Box", (), members))


def orderings(m: int, n: int):
    """try: 1, 1"""
    answers = []
    for root in ("__lt__", "__le__", "__gt__", "__ge__"):
        box = _ordered_by(root)
        a, b = box(), box()
        a.n, b.n = m, n
        answers += [a < b, a <= b, a > b, a >= b]
    return answers, sorted([m, n, 0], key=functools.cmp_to_key(lambda a, b: b - a))


class _Lazy:
    calls = 0

    @functools.cached_property
    def value(self):
        self.calls += 1
        return 5


def lazy_property():
    lazy = _Lazy()
    return lazy.value, lazy.value, lazy.calls


def operators(a: int, b: int):
    names = "lt le eq ne ge gt add sub mul and_ or_ xor iadd isub imul floordiv mod".split()
    return [getattr(operator, name)(a, b) for name in names], operator.neg(a), operator.abs(a), operator.not_(a)


def getters(xs: list[int], n: int):
    return (
        operator.contains(xs, n), operator.countOf(xs, n), operator.concat(xs, xs), operator.itemgetter(0, -1)(xs),
        operator.attrgetter("real", "imag")(n), operator.methodcaller("count", n)(xs), operator.indexOf(xs, n),
    )  # fmt: skip


def managers(n: int):
    log = []

    @contextlib.contextmanager
    def logged():
        try:
            yield 6
        except ZeroDivisionError:
            log.append("caught")
        finally:
            log.append("left")

    with contextlib.suppress(IndexError), logged() as six, contextlib.nullcontext(1) as one:
        log.append([1, 2][six // n - one])
    return log
