# command: terminate
# function: f
# expect: failed NonTermination
# witness: f(1e17)
# about: a large float does not notice the step
def f(x: float) -> None:
    while 0.0 < x < 1e30:
        x -= 1.0
