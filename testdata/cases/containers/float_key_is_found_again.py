# function: f
# expect: verified
# about: a key is found again even if it is NaN
def f(table: dict[float, int], x: float) -> None:
    table[x] = 1
    assert table[x] == 1
