# function: parity
# expect: unknown
# about: a string's hash differs between runs
def parity() -> None:
    assert hash("a") % 2 == 0
