# command: terminate
# function: f
# expect: failed NonTermination
# witness: f(5)
# about: the inner loop takes back what the outer one gains
def f(n: int) -> None:
    i = 0
    while i < n:
        i += 1
        while i > 3:
            i -= 1
