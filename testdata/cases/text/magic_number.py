# function: f
# expect: failed AssertionError
# witness: f("4711")
# about: the value of a numeral is searched exactly
def f(text: str) -> None:
    try:
        number = int(text)
    except ValueError:
        return
    assert number != 4711
