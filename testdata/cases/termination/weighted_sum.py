# command: terminate
# function: f
# expect: verified
# about: no variable and no guard is a measure, but a weighted sum is
def f(a: int, b: int) -> None:
    while a > 0 and b > 0:
        if nondet_bool():
            a, b = a - 1, b + 2
        else:
            a, b = a + 1, b - 4
