# function: update
# expect: verified
# about: stores and deletions on a dict of any size
def update(d: dict[str, int], a: str, b: str) -> None:
    size, had, other = len(d), a in d, d.get(b)
    d[a] = 5
    assert d[a] == 5 and len(d) == size + (not had)
    del d[a]
    assert a not in d and len(d) == size - had
    assert a == b or d.get(b) == other
