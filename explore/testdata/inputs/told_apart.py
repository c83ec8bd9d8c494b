import numbers
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")
MODE = "fast"


class Money:
    def __init__(self, amount: int) -> None:
        self.amount = amount

    def __mul__(self, other: object) -> "Money":  # failed: other=object()
        if isinstance(other, Money):
            raise TypeError("no product of sums of money")
        return Money(self.amount * other)

    def __eq__(self, other: object) -> bool:  # verified
        return isinstance(other, Money) and self.amount == other.amount

    def __lt__(self, other: object) -> bool:  # failed: other=object()
        return self.amount < other.amount


@dataclass
class Cell:
    content: Any
    count: int


class Holder:
    def __init__(self, held):
        self.held = held

    def check(self):  # failed: Holder.check(Holder(
        assert not _is_text(self.held)


def _is_text(x):
    return isinstance(x, str)


def _digits(code):
    try:
        return [c for c in code]
    except TypeError:
        return None


def bool_by_type(n: int):  # failed: bool_by_type(n=False)
    assert type(n) is int


def bool_by_identity(n: int):  # failed: bool_by_identity(n=True)
    assert n is not True


def bool_by_pattern(n: int):  # failed: bool_by_pattern(n=False)
    match n:
        case bool():
            return 1 // n


def bool_in_list(ns: list[int]):  # failed: bool_in_list(ns=[False])
    for n in ns:
        assert not isinstance(n, bool)


def bool_in_field(cell: Cell):  # failed: bool_in_field(cell=Cell(0, False))
    assert not isinstance(cell.count, bool)


def bool_through_max(a: int, b: int):  # failed
    assert not isinstance(max(a, b), bool)


def sum_is_no_bool(a: int, b: int):  # verified
    assert not isinstance(a + b, bool)


def bool_not_told(ns: list[int]):  # verified
    for n in ns:
        assert isinstance(n, int)


def int_by_test(x: float):  # failed: int_by_test(x=0)
    assert isinstance(x, float)


def int_after_arithmetic(x: float, y: float):  # failed: int_after_arithmetic(x=0, y=0)
    assert isinstance(x + y, float)


def int_lacks_method(x: float):  # failed: int_lacks_method(x=0)
    return x.hex


def int_takes_no_precision(x: float):  # failed: int_takes_no_precision(x=0)
    f"{x:.2}"


def int_is_exact(x: float):  # verified
    if isinstance(x, int):
        assert abs(x) <= 2**53


def int_beside_float(x: float | int):  # failed
    if isinstance(x, int):
        assert abs(x) <= 2**53


def number_not_told(xs: list[float]):  # verified
    for x in xs:
        assert isinstance(x, (int, float))


def any_allows_use(x: Any):  # verified # x: int (not fully annotated)
    return x + 1


def any_in_callee(x: Any):  # failed: any_in_callee(x='')
    return x[0] if _is_text(x) else x is None and x - 1


def any_untold(x: Any):  # failed: any_untold(x=object())
    assert isinstance(x, (int, str))


def any_untold_is_used(x: Any):  # unknown: guessed type
    return 0 if isinstance(x, int) else -x


def any_none(x: Any):  # failed: any_none(x=None)
    assert Cell(x, 0).content is not None


def any_or_none(x: Any = None):  # verified
    return 0 if x is None else x + 1


def any_compared(x: Any):  # failed: any_compared(x='fast')
    assert x != MODE


def any_by_type(x: Any):  # failed: any_by_type(x=b'')
    assert type(x) not in (bytes,)


def any_by_tower(x: Any):  # failed: any_by_tower(x=0.0)
    assert not isinstance(x, numbers.Real) or isinstance(x, int)


def any_by_attribute(x: Any):  # failed: any_by_attribute(x=Money(0))
    assert not hasattr(x, "amount")


def any_in_dict(d: dict[str, Any]):  # failed: any_in_dict(d={'k': []})
    if isinstance(d.get("k"), list):
        return d["k"][0]


def any_in_field(cell: Cell):  # failed: any_in_field(cell=Cell('', 0))
    assert not _is_text(cell.content)


def any_variable(x: T):  # failed: any_variable(x='')
    assert not _is_text(x)


def object_must_cope(x: object):  # failed: object_must_cope(x=object())
    return x + 1


def object_copes(x: object):  # verified
    return len(x) if isinstance(x, (str, list)) else 0


def hashable_is_no_list(x: Hashable):  # verified
    assert not isinstance(x, list)


def guess_settles_test(n):  # failed: guess_settles_test(n=object())
    assert isinstance(n, int)


def guess_is_guarded(n):  # verified # n: int | object (not annotated)
    if not isinstance(n, int):
        raise TypeError("no int")
    return n + 1


def guess_is_caught(code):  # failed: guess_is_caught(code='')
    digits = [_digits][0](code)
    return digits is not None and digits[0]


def refuses_every_type(a, b):  # verified # a: int (not annotated)
    raise NotImplementedError


def text_is_a_sequence(words: Sequence[str]):  # failed: text_is_a_sequence(words='')
    assert not isinstance(words, str)


def other_iterables(items: Iterable[int]):  # failed: other_iterables(items=iter(()))
    assert isinstance(items, (list, tuple))


def second_pass(items: Iterable[int]):  # failed: second_pass(items=iter((0,)))
    for _ in items:
        return max(items)


def one_pass(items: Iterable[int]):  # verified
    total = 0
    for item in items:
        total += abs(item)
    assert total >= 0


def other_mappings(table: Mapping[str, int]):  # unknown: a Mapping of no builtin class
    assert isinstance(table, dict)


def abstract_test(table: Mapping[str, int]):  # verified
    assert isinstance(table, Mapping)
