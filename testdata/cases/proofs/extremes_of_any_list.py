# function: spread
# expect: verified
# about: min and max bound every item and are items, and reversed is a slice, at any length
def spread(xs: list[int], i: int) -> None:
    assert list(reversed(xs)) == xs[::-1]
    if 0 <= i < len(xs):
        assert min(xs) <= xs[i] <= max(xs)
        assert xs[xs.index(max(xs))] >= xs[0]
