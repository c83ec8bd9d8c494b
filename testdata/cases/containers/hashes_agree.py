# function: agree
# expect: verified
# about: equal strings hash alike, and two objects have two ids
def agree(a: str, b: str) -> None:
    if a == b:
        assert hash(a) == hash(b) and hash((1, a)) == hash((1, b))
    x, y = [a], [a]
    assert id(x) == id(x) != id(y)
