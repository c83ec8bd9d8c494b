# command: terminate
# function: f
# expect: failed NonTermination
# witness: f(-1, 1)
# about: the carry of a negative number never runs out
def f(a: int, b: int) -> int:
    while b:
        a, b = a ^ b, (a & b) << 1
    return a
