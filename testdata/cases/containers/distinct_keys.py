# function: large
# expect: failed AssertionError
# witness: large({1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0, 8: 0, 9: 0, 77: 12345})
# about: keys that the path never read are spelled distinct
def large(d: dict[int, int]) -> None:
    assert len(d) < 10 or d.get(77) != 12345
