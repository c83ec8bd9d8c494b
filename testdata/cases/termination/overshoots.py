# command: terminate
# function: f
# expect: failed NonTermination
# witness: f(1000001)
# about: only an input beyond a far target misses it
def f(n: int) -> None:
    while n != 1_000_000:
        n += 1
