# function: walk
# expect: verified
# about: pairs as keys in a loop of any length
def walk(steps: list[int]) -> int:
    visits: dict[tuple[int, int], int] = {}
    x = y = 0
    for step in steps:
        x, y = y, x + step
        if (x, y) in visits:
            visits[x, y] += 1
        else:
            visits[x, y] = 1
    return len(visits)
