# function: f
# expect: verified
# about: int and float undo str for every number
def f(a: int, b: int, x: float) -> None:
    assert int(str(a)) == a
    assert (f"{a}" == str(b)) == (a == b)
    assert float(repr(x)) == x or x != x
