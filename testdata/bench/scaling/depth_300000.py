# function: count
# flags: --prove=false
# expect: verified
# about: one spine of 300000 iterations, with an exit at each
def count(n: int) -> None:
    if not 0 <= n <= 300000:
        return
    i = total = 0
    while i < n:
        i += 1
        total += 3
    assert total == 3 * n
