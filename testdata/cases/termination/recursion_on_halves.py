# command: terminate
# function: f
# expect: verified
# about: each half of a list is shorter
def f(xs: list[int]) -> int:
    if len(xs) <= 1:
        return len(xs)
    mid = len(xs) // 2
    return f(xs[:mid]) + f(xs[mid:])
