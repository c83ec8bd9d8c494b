# function: f
# expect: failed AssertionError
# witness: f({1}, {1})
# about: the size of a union is found exactly when its bounds do not settle it
def f(a: set[int], b: set[int]) -> None:
    assert len(a | b) == len(a) + len(b)
