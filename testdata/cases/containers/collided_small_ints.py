# function: order
# expect: unknown
# about: a removed item may have pushed a small int out of its slot
def order() -> None:
    s = set([8, 0, 1])
    s.remove(8)
    assert list(s) == [0, 1]
