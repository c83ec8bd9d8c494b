# function: peak
# expect: failed AssertionError
# witness: peak([0, 0, 77, 0, 0])
# about: the summary of max hides no failure
def peak(xs: list[int]) -> None:
    if len(xs) > 4:
        assert max(xs) - max(xs[0], xs[-1]) != 77
