# function: f
# expect: verified
# about: membership in sets that are made from others of any size
def f(a: set[int], b: set[int], xs: list[int], x: int) -> None:
    assert (x in a | b) == (x in a or x in b)
    assert (x in a & b) == (x in a and x in b)
    assert (x in a - b) == (x in a and x not in b)
    assert (x in set(xs)) == (x in xs)
    assert len(a & b) <= len(a) <= len(a | b)
