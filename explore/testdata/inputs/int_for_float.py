import math


def rounding(x: float):  # failed: rounding(x=
    if 0 < x < 1e10:
        assert x * x == float(x) * float(x)


def overflow(x: float):  # failed: overflow(x=
    for _ in range(5):
        x = x * x
    return x * 0.5


def sign_of_zero(x: float):  # failed: sign_of_zero(x=0)
    if x == 0:
        assert math.copysign(1, -x) != math.copysign(1, x)


def alike(a: float, b: float):  # verified
    if a > 0 and b > 0:
        assert a + b > 0


def items_in_a_loop(xs: list[float]):  # failed: items_in_a_loop(xs=[
    for x in xs:
        if 0 < x < 1e10:
            assert x * x == float(x) * float(x)


def product(xs: list[float]):  # failed: product(xs=[
    total = 1
    for x in xs:
        for _ in range(40):
            total *= x
    return total * 0.5


def product_by_the_library(xs: list[float]):  # failed: product_by_the_library(xs=[
    return math.prod(xs[:1] * 40) * 0.5


def small_factor(x: float, n: int):  # failed: small_factor(x=
    total = 1
    if 1 < x < 1e6:
        for _ in range(n):
            total *= x
    return total * 0.5


def running_total(xs: list[float]):  # verified
    total = 0
    for x in xs:
        total += x
    return total / len(xs) if xs else 0.0


def total_of_rows(rows: list[list[float]]):  # verified
    total = 0
    for row in rows:
        for x in row:
            total += x
    return total
