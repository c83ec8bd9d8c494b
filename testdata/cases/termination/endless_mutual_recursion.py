# command: terminate
# function: f
# expect: failed NonTermination
# witness: f(1)
# about: the two functions pass an odd number down for ever
def f(n: int) -> bool:
    return n == 0 or g(n - 1)


def g(n: int) -> bool:
    return f(n - 1)
