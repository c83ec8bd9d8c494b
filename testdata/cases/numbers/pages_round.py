# function: pages
# expect: failed AssertionError
# witness: pages(2**53 + 1)
# about: ceil(n / k) is only exact for modest ints
import math


def pages(lines: int) -> None:
    if 0 <= lines < 2**60:
        assert math.ceil(lines / 2) * 2 >= lines
