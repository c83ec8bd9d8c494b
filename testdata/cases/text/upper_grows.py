# function: f
# expect: failed AssertionError
# witness: f("\u00df")
# about: a capital may be longer than its small letter
def f(text: str) -> None:
    assert len(text.upper()) == len(text)
