# command: terminate
# function: f
# expect: verified
# about: each of the two calls has a smaller argument
def f(n: int) -> int:
    return n if n < 2 else f(n - 1) + f(n - 2)
