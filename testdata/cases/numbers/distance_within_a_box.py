# function: f
# expect: verified
# about: a bound on abs() bounds the number on both sides
import math


def f(x: float, y: float) -> None:
    if abs(x) < 1e6 and abs(y) < 1e6:
        assert math.sqrt(x**2 + y**2) < 2e6
