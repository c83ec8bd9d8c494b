# function: first
# expect: unknown
# about: a claim that holds in one order of a set is neither proved nor refuted
def first() -> None:
    assert list({"a", "b"}) == ["a", "b"]
