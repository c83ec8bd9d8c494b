# function: find
# expect: failed AssertionError
# witness: find(float("nan"))
# about: x * 1 is a new object, so a list does not find it if it is NaN
def find(x: float) -> None:
    assert x * 1 in [x]
