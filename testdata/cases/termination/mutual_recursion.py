# command: terminate
# function: f
# expect: verified
# about: the measure spans two functions
def f(n: int) -> bool:
    return n <= 0 or g(n)


def g(n: int) -> bool:
    return not f(n - 1)
