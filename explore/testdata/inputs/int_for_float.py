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
