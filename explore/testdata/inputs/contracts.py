import deal
import icontract
from icontract import ensure, require


@require(lambda y: y != 0, "no zero")
def divide(x: int, y: int):  # verified
    return x // y


def careless(x: int):  # failed: careless(x=3)
    return divide(1, x - 3)


@icontract.require(lambda x: x > 0)
@icontract.ensure(lambda result, x: result > x)
def square(x: int):  # failed: square(1)
    return x * x


@icontract.snapshot(lambda xs: len(xs), name="size")
@icontract.snapshot(lambda xs: xs[:])
@ensure(lambda OLD, xs: len(xs) == OLD.size + 1 == len(OLD.xs) + 1)
def push(xs: list[int]):  # verified
    xs.append(0)


def is_positive(n):
    return n > 0


@require(is_positive)
def named(n: int):  # verified
    return 1 // n


@deal.pre(lambda a, b: b > 0)
@deal.post(lambda r: r >= 0)
@deal.ensure(lambda _: _.result < _.b)
def remainder(a: int, b: int):  # verified
    return a % b


@deal.ensure(lambda x, result: result != 77)
def same(x: int):  # failed: same(77)
    return x


@deal.raises(KeyError)
def refuses(x: int):  # failed: refuses(5)
    if x == 4:
        raise KeyError
    if x == 5:
        raise ValueError


@require(*[is_positive])
def starred(n: int):  # verified # pre: is_positive
    return 1 // n


def leading(x: int):  # failed: leading(x=0)
    assert x > 0
    return 1 // x


def misspelt_precondition(x: int, y: int):  # unknown: NameError
    """pre: x == 0 or yy > 0"""
    assert x == 0


def raising_precondition(xs: list[int]):  # verified # an input on which a precondition raises does not meet it
    """pre: xs[0] > 0"""
    return 1 // xs[0]
