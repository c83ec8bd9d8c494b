# function: f
# expect: failed UnicodeEncodeError
# witness: f("\ud800")
# about: a lone surrogate has no UTF-8
def f(text: str) -> int:
    return len(text.encode())
