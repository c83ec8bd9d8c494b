# command: terminate
# function: f
# expect: verified
# about: it needs the invariant that the power is positive
def f(n: int) -> int:
    power = 1
    while power < n:
        power *= 2
    return power
