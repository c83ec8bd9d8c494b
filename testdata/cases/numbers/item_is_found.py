# function: find
# expect: verified
# about: a list finds its own item, even a NaN
def find(xs: list[float], i: int) -> None:
    if 0 <= i < len(xs):
        assert xs[i] in xs
