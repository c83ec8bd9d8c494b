# function: distinct
# expect: verified
# about: a loop over a set that a loop has filled
def distinct(xs: list[int]) -> int:
    seen = set()
    for x in xs:
        if x > 0:
            seen.add(x)
    total = 0
    for x in seen:
        total += 100 // x
    return total
