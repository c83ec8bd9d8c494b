# command: terminate
# function: f
# expect: verified
# about: an exception counts as stopping
def f(xs: list[int]) -> int:
    at = 0
    while xs[at] != 0:
        at += 1
    return at
