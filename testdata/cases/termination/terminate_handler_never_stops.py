# function: safely
# command: terminate
# expect: failed NonTermination
# about: the recursion has a ranking, but a deep one leads to the handler
def down(n: int) -> int:
    return down(n - 1) if n > 0 else 0


def safely(n: int) -> None:
    try:
        down(n)
    except RecursionError:
        while True:
            pass
