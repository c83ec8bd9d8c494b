# function: spread
# flags: --prove=false
# expect: verified
# about: 100000 paths, through 5 independent choices of ten
def spread(xs: list[int]) -> None:
    if len(xs) != 5:
        return
    total = 0
    for x in xs:
        for limit in (0, 10, 20, 30, 40, 50, 60, 70, 80):
            if x < limit:
                total += limit - x
                break
    assert total >= 0
