# function: lookup
# expect: verified
# about: a dict with two bools as keys has both
def lookup(d: dict[bool, int]) -> int:
    return d[True] if len(d) == 2 else 0
