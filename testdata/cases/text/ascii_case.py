# function: f
# expect: verified
# about: case keeps the length of ASCII text
def f(text: str) -> None:
    if text.isascii():
        assert len(text.upper()) == len(text.lower()) == len(text)
