# function: price
# expect: failed AssertionError
# witness: price([False] * 16)
# about: merging wins: the one failing path is the last of 65,536
def price(waived: list[bool]) -> None:
    """post: True"""
    if len(waived) != 16:
        return
    total = 0
    for at in range(16):
        if waived[at]:
            continue
        total += at + 1
    assert total != 136
