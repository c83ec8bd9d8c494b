from functools import cache


@cache
def double(n: int) -> int:
    return 2 * n
