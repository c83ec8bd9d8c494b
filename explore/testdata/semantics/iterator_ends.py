"""How an iterator ends, and what it does after an exception."""

import itertools
from collections import Counter, deque


def _returning(value):
    return value
    yield


def _stop(value):
    raise StopIteration(value)


def _next(iterator):
    try:
        return next(iterator)
    except StopIteration as stop:
        return "stop", stop.args, stop.value
    except ValueError:
        return "error"


def _delegating(iterator):
    yield (yield from iterator)


class _FailsOnce:
    calls = 0

    def __call__(self, *args):
        self.calls += 1
        if self.calls == 1:
            raise ValueError
        return self.calls if self.calls < 4 else _stop(1)

    __getitem__ = __call__


def value_passes_through(n: int):
    wrappers = [enumerate, zip, lambda it: zip([1], it), lambda it: map(abs, it), lambda it: filter(None, it)]
    wrappers += [lambda it: zip(it, strict=True), lambda it: itertools.tee(it)[0]]
    return [(_next(wrap(_returning(n))), list(_delegating(wrap(_returning(n))))) for wrap in wrappers]


def function_stops(n: int):
    made = [lambda: map(_stop, [n, n]), lambda: filter(_stop, [n, n]), lambda: iter(lambda: _stop(n), 0)]
    return [(_next(make()), list(make())) for make in made]


def after_an_exception():
    return [[_next(iterator) for _ in range(5)] for iterator in (iter(_FailsOnce(), 0), iter(_FailsOnce()))]


def end_of_itertools_is_usable(xs: list[int]):
    def joined():
        yield from itertools.chain(xs, [1])

    return list(joined()), next(itertools.islice(xs, 0), None)


def models_are_no_mappings():
    return dict(deque([(1, 2)])), dict(Counter(itertools.chain("ab", "a"))), dict(Counter(deque("aa")))


def deque_changes_under_its_iterator(taken: int, backward: bool):
    queue = deque([1, 2])
    items = reversed(queue) if backward else iter(queue)
    steps = []
    for step in range(6):
        if step == taken:
            queue.append(3)
        try:
            steps.append(_next(items))
        except RuntimeError:
            steps.append("changed")
    return steps
