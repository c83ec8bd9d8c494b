# function: pick
# expect: unknown
# about: the order of a set decides among ties
def pick() -> None:
    assert max({"a", "bb", "cc", "dd"}, key=len) == "bb"
