# command: terminate
# function: f
# expect: verified
# about: the only way out is a break
def f(n: int) -> int:
    tries = 0
    while True:
        tries += 1
        if tries > n:
            break
    return tries
