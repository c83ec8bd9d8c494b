# command: terminate
# function: f
# expect: verified
# about: x may rise until y is negative
def f(x: int, y: int) -> None:
    while x > 0:
        x += y
        y -= 1
