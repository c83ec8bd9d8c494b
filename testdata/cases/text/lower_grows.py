# function: f
# expect: failed TypeError
# witness: f("\u0130")
# about: one character has a small form of two
def f(text: str) -> int:
    return ord(text[0].lower()) if text else 0
