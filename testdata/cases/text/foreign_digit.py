# function: f
# expect: failed AssertionError
# witness: f("\u0660")
# about: there are decimal digits beyond Latin-1
def f(text: str) -> None:
    if len(text) == 1 and text.isdecimal():
        assert text in "0123456789"
