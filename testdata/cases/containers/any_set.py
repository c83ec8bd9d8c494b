# function: grow
# expect: verified
# about: subsets of a set of any size
def grow(s: set[int], t: set[int], x: int) -> None:
    before = set(s)
    s.add(x)
    assert before <= s and x in s
    if s <= t:
        assert x in t
