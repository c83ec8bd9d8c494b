# function: safely
# command: terminate
# expect: verified
# about: the handler may be any caller's, and for a base class
def depth(n: int) -> int:
    return depth(n + 1)


def safely(n: int) -> int:
    try:
        return depth(n)
    except Exception:
        return -1
