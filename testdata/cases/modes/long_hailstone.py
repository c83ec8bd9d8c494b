# function: hailstone
# expect: verified
# about: without presolving, partial can win: a long-lived solver is weighed down by remainders that it has seen
def hailstone(n: int) -> None:
    """post: True"""
    if not 0 < n < 100000:
        return
    for _ in range(11):
        if n == 1:
            break
        n = n // 2 if n % 2 == 0 else 3 * n + 1
    assert n >= 1
