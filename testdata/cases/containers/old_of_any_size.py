# function: bump
# expect: verified
# about: the entry snapshot of a list and a dict of any size needs no loop
def bump(xs: list[int], d: dict[int, int]) -> None:
    """post: len(xs) == len(__old__.xs) + 1 and d[0] == __old__.d.get(0, 0) + 1"""
    xs.append(0)
    d[0] = d.get(0, 0) + 1
