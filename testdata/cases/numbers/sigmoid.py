# function: f
# expect: verified
# about: the range of exp carries through the arithmetic on its result
import math


def f(x: float) -> None:
    if -700 < x < 700:
        assert 0 < 1 / (1 + math.exp(-x)) <= 1
