# function: prune
# expect: failed RuntimeError
# witness: prune({0: 0, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0})
# about: a summary of a dict does not hide a change of size during iteration
def prune(d: dict[int, int]) -> None:
    seen = 0
    for key in d:
        seen += 1
        if seen == 7:
            del d[key]
