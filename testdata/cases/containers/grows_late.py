# function: fill
# expect: failed AssertionError
# witness: fill(40)
# about: a summary of a dict does not hide its growth
def fill(n: int) -> None:
    d = {}
    for i in range(n):
        d[i] = i
    assert 39 not in d
