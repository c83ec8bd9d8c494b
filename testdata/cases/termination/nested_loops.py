# command: terminate
# function: f
# expect: verified
# about: each loop has its own measure
def f(n: int) -> int:
    steps = i = 0
    while i < n:
        j = i
        while j > 0:
            j -= 2
            steps += 1
        i += 1
    return steps
