# function: f
# expect: verified
# about: decimal digits always make an int
def f(text: str) -> int:
    return int(text) if text.isdecimal() else 0
