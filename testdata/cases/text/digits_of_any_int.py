# function: f
# expect: verified
# about: the text of an unbounded int
def f(n: int) -> int:
    text = str(abs(n))
    assert (len(text) == 3) == (100 <= abs(n) <= 999)
    return int(text[0]) + int(text[-1])
