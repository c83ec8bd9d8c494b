# function: f
# expect: failed AssertionError
# witness: f("k,,vw")
# about: a failure that needs the exact parts is still found
def f(text: str) -> None:
    assert text.split(",") != ["k", "", "vw"]
