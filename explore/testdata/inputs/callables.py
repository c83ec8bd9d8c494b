from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import wraps
from typing import Any, Protocol


def result(pick: Callable[[int], int]):  # failed: result(pick=lambda _: 3)
    assert pick(0) != 3


def differs(tick: Callable[[], int]):  # failed: results.pop(0)
    assert tick() == tick()


def guarded(pick: Callable[[str, int], int | None]):  # verified
    n = pick("", 1)
    return 1 // n if n else 0


def wrong_arity(pick: Callable[[int], int]):  # failed: wrong_arity(pick=lambda _: 0)
    return pick(1, 2)


def in_a_loop(keep: Callable[[int], bool], xs: list[int]):  # verified
    kept = 0
    for x in xs:
        if keep(x):
            kept += 1
    assert kept <= len(xs)


def shared_result(make: Callable[[], list[int]], xs: list[int]):  # failed: shared1
    assert make() is not xs


def may_raise(work: Callable[[], None]):  # unknown: may raise
    try:
        work()
    except ValueError:
        return 1 // 0


def cleaned_up(work: Callable[..., None]):  # verified
    try:
        work(1, a=2)
    finally:
        pass


def named(work: Callable[[], None]):  # unknown: __name__
    assert work.__name__ == "<lambda>"


def decorates(work: Callable[[], int]):  # verified
    @wraps(work)
    def wrapper():
        return work() + 1

    return wrapper()


def not_annotated(f, x):  # failed: not_annotated(f=lambda *_, **__: 0
    return x // f(x)


def told_by_callable(x: Any):  # failed: lambda
    assert not callable(x)


class Stock(Protocol):
    limit: int

    def count(self, item: str) -> int: ...
    def __len__(self) -> int: ...
    def parent(self) -> "Stock | None": ...
    @property
    def title(self) -> str: ...


def method(stock: Stock):  # failed: method(stock=type('Stock', (Stock,), {
    return 1 // (stock.count("bolt") - 2)


def attribute(stock: Stock):  # failed: 'limit': 7
    assert stock.limit != 7


def length(stock: Stock):  # verified
    assert len(stock) >= 0 and isinstance(stock.title, str)


def nested(stock: Stock):  # failed: nested(
    parent = stock.parent()
    assert parent is None or parent is stock or parent.limit != 4


class Shape(ABC):
    def __init__(self, scale: int):
        self.scale = scale

    @abstractmethod
    def area(self) -> int: ...

    def density(self):  # failed: {'area': lambda *_, **__: 5})(5)
        return self.scale != 5 or 1 // (self.area() - self.scale)


def may_change(work: Callable[[list[int]], None]):  # unknown: may have changed
    xs = [1]
    work(xs)
    return xs[0]


def handed_over(work: Callable[[list[int]], int]):  # verified
    return work([1]) + 1


def may_be_a_class(make: Callable[[], int]):  # unknown: any other class
    assert not isinstance(make, type)


def text_or_function(name: str | Callable[[], str]):  # verified
    return name.upper() if isinstance(name, str) else name().upper()


def may_have_more(stock: Stock):  # unknown: any other class
    assert not hasattr(stock, "close")
