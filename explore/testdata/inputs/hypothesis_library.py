import datetime
import enum
import math
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple, Optional

import pytest
from hypothesis import HealthCheck, Phase, assume, example, given, settings
from hypothesis import strategies as st


class Colour(enum.Enum):
    RED = 1
    BLUE = 2


@dataclass
class Point:
    x: int
    y: int = 0


class Pair(NamedTuple):
    left: bool
    right: Optional[int]


class Account:
    def __init__(self, opening: int):
        self.balance = opening + 1


@given(st.integers(1, 10), st.integers(max_value=-1))
def test_bounds(a, b):  # verified
    assert 1 <= a <= 10 and b < 0 and type(a) is int


@given(st.integers(1, 10**30))
def test_last_int(a):  # failed: test_last_int.hypothesis.inner_test(a=1000000000000000000000000000000)
    assert a < 10**30


@given(st.lists(st.integers(0, 9), min_size=1))
def test_any_length(digits):  # verified
    total = 0
    for digit in digits:
        total += digit
    assert total >= 0 and digits[-1] < 10


@given(st.lists(st.integers(0, 9), max_size=30))
def test_long_list(digits):  # failed: digits=[
    assert len(digits) < 30


@given(st.lists(st.integers(), min_size=2, unique=True))
def test_unique(items):  # verified
    assert items[0] != items[1]


@given(st.lists(st.lists(st.booleans(), max_size=1), min_size=2, max_size=2))
def test_rows_are_distinct(rows):  # verified
    assert rows[0] is not rows[1]


@given(st.lists(st.tuples(st.integers(0, 1), st.none() | st.sampled_from("ab")), min_size=1))
def test_nested(pairs):  # verified
    assert pairs[-1][0] < 2 and pairs[-1][1] in (None, "a", "b")


@given(st.floats())
def test_nan(x):  # failed: x=float('nan')
    assert x == x


@given(st.floats(min_value=0, max_value=1, exclude_max=True))
def test_unit(x):  # verified
    assert 0 <= x < 1 and math.copysign(1, x) == 1


@given(st.floats(max_value=0, allow_infinity=False))
def test_both_zeros(x):  # failed: x=0.0
    assert math.copysign(1, x) == -1


@given(st.lists(st.floats(1, 2), min_size=1))
def test_floats_within(items):  # verified
    assert 1 <= items[-1] <= 2


@given(st.text(min_size=1))
def test_no_surrogate(text):  # verified
    assert not 0xD800 <= ord(text[-1]) <= 0xDFFF


@given(st.characters())
def test_surrogate(character):  # failed: character='\ud
    assert not 0xD800 <= ord(character) <= 0xDFFF


@given(st.text("ab", min_size=1, max_size=3))
def test_alphabet(text):  # verified
    assert text[0] in "ab" and len(text) < 4


@given(st.characters(categories=["Lu"], max_codepoint=127))
def test_category(character):  # verified
    assert "A" <= character <= "Z"


@given(st.binary(min_size=2, max_size=2))
def test_bytes(data):  # failed: data=b'\xff\x07'
    assert data[0] * 256 + data[1] != 0xFF07


@given(st.from_regex(r"[0-9]{2}-[a-c]", fullmatch=True))
def test_regex(text):  # verified
    assert len(text) == 4 and text[2] == "-"


@given(st.dictionaries(st.text(), st.integers(min_value=1), min_size=1), st.text())
def test_dict(table, key):  # verified
    assert table and table.get(key, 1) > 0


@given(st.sets(st.integers(0, 2)), st.frozensets(st.booleans(), max_size=1))
def test_sets(small, single):  # verified
    assert len(small) <= 3 and 5 not in small and len(single) < 2


@given(st.fixed_dictionaries({"a": st.just(1)}, optional={"b": st.booleans()}))
def test_optional_key(table):  # failed: table={'a': 1, 'b': True}
    assert not table.get("b")


@given(st.permutations([1, 2, 3]))
def test_permutations(order):  # failed: order=[3, 1, 2]
    assert order != [3, 1, 2]


@given(st.sampled_from(Colour))
def test_enum(colour):  # failed: colour=Colour.BLUE
    assert colour is Colour.RED


@given(st.dates(datetime.date(2023, 1, 1), datetime.date(2024, 12, 31)))
def test_leap_day(day):  # failed: day=datetime.date(2024, 2, 29)
    day.replace(year=2025)


@given(st.datetimes(min_value=datetime.datetime(2000, 1, 1, 12)), st.timedeltas(min_value=datetime.timedelta(0)))
def test_moments(moment, span):  # verified
    assert moment > datetime.datetime(2000, 1, 1) and span.days >= 0


@given(st.decimals("0.01", "9.99", places=2))
def test_price(price):  # failed: price=Decimal('9.99')
    assert price < Decimal("9.99")


@given(st.decimals(0, 1, places=1))
def test_tenths(price):  # verified
    assert 0 <= price <= 1


@given(st.decimals(min_value=0))
def test_decimal_nan(number):  # failed: NaN')
    assert not number.is_nan()


@given(st.fractions(0, 1, max_denominator=3))
def test_fraction(part):  # failed: Fraction('2/3')
    assert part.numerator < 2


@given(st.uuids(), st.uuids())
def test_uuids(first, second):  # verified
    assert first != second


@given(st.recursive(st.booleans(), lambda inner: st.tuples(inner, inner), max_leaves=2))
def test_few_leaves(tree):  # verified
    assert type(tree) is bool or type(tree[0]) is bool


@given(st.integers().map(lambda n: 2 * n).filter(lambda n: n > 0))
def test_map_and_filter(n):  # verified
    assert n % 2 == 0 and n >= 2


@given(st.integers(1, 50).flatmap(lambda n: st.tuples(st.just(n), st.lists(st.integers(0, n), min_size=n))))
def test_flatmap(both):  # verified
    n, items = both
    assert items[n - 1] <= n


@st.composite
def spans(draw):  # verified
    low = draw(st.integers())
    return low, draw(st.integers(min_value=low))


@given(spans())
def test_composite(span):  # failed: span=(
    assert span[1] - span[0] != 1234


@given(st.data())
def test_data(data):  # verified
    items = data.draw(st.lists(st.integers(), min_size=1))
    items[data.draw(st.integers(0, len(items) - 1))]


@given(st.builds(Account, st.integers(0, 100)))
def test_builds(account):  # failed: account=Account(41)
    assert account.balance != 42


@given(st.builds(Point))
def test_builds_keeps_defaults(point):  # verified
    assert point.y == 0


@given(st.from_type(Point))
def test_from_type(point):  # failed: Point(y=7, x=
    assert point.y != 7


@given(...)
def test_inferred(pair: Pair, mode: Literal["r", "w"]):  # failed: Pair(True, 3), mode='w'
    assert (pair, mode) != ((True, 3), "w")


@given(st.integers(min_value=1))
@example(0)
def test_example_is_outside(n):  # failed: n=0
    1 // n


@settings(phases=[Phase.explicit], suppress_health_check=[HealthCheck.too_slow], deadline=None)
@example(n=1)
@given(n=st.integers())
def test_only_examples(n):  # verified
    1 // n


@given(st.integers())
def test_vacuous(n):  # unknown: no example meets
    assume(n != n)


@given(st.emails())
def test_unmodelled(address):  # unknown: the strategy emails()
    assert address


@given(st.integers(2, 1))
def test_invalid(n):  # unknown: integers() with these arguments
    pass


@given(st.integers())
def test_refusal(n):  # failed: n=5
    if n == 5:
        raise ValueError(n)


class TestMethods:
    @pytest.mark.parametrize("step", [1, 2])
    @given(n=st.integers(0, 5))
    def test_both(self, step, n):  # failed: inner_test(self=TestMethods(), step=2, n=5)
        assert n + step < 7


SEEN = []


@given(st.integers())
def test_examples_share_globals(n):  # unknown: SEEN may have been changed
    SEEN.append(n)
    assert len(SEEN) == 1


@given(st.integers(0, 5))
@example(3).xfail()
def test_example_that_should_fail(n):  # failed
    assert n < 6


@given(st.integers(1, 5))
@example(0).xfail(raises=ZeroDivisionError)
def test_example_that_does_fail(n):  # verified
    assert 5 // n


@given(st.just([]), st.integers())
def test_changes_what_all_examples_get(xs, n):  # unknown
    xs.append(n)
    assert len(xs) == 1
