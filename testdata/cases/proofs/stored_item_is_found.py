# function: place
# expect: verified
# about: what was stored or inserted at any index that fits a machine word is in the list
def place(xs: list[int], i: int, v: int) -> None:
    """pre: -(2**63) <= i < 2**63"""
    xs.insert(i, v)
    assert v in xs
    if -len(xs) <= i < len(xs):
        xs[i] = v + 1
        assert v + 1 in xs
