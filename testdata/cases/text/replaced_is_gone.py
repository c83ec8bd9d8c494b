# function: f
# expect: verified
# about: a character that was replaced is gone
def f(text: str) -> None:
    assert " " not in text.replace(" ", "%20")
