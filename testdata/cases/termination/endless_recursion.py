# command: terminate
# function: f
# expect: failed NonTermination
# witness: f(-1)
# about: a negative argument misses the base case
def f(n: int) -> int:
    return 1 if n == 0 else n * f(n - 1)
