# command: terminate
# function: f
# expect: failed NonTermination
# witness: f(1)
# about: no period has a fixed length
def f(n: int) -> int:
    total = 0
    while n > 0:
        for i in range(n):
            total += i
        n += 1
    return total
