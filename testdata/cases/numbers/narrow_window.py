# function: grow
# expect: failed AssertionError
# witness: grow(6.9077555)
# about: a monotone function of the C library is inverted to find a rare input
import math


def grow(x: float) -> None:
    if 0 <= x <= 30:
        assert not 1000 < math.exp(x) < 1000.001
