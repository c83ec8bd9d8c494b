# function: depth
# command: terminate
# expect: failed NonTermination
# about: these handlers let a RecursionError by, so the recursion has no limit
def depth(n: int) -> int:
    try:
        return depth(n + 1)
    except (KeyError, ValueError):
        return n
    finally:
        print(n)
