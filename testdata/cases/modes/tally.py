# function: passes
# expect: verified
# about: merging wins: 32,768 paths differ in one counter
def passes(marks: list[int]) -> None:
    """post: True"""
    if len(marks) != 15:
        return
    passed = failed = 0
    for at in range(15):
        if marks[at] >= 50:
            passed += 1
        else:
            failed += 1
    assert passed + failed == 15
