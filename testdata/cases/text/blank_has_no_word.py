# function: f
# expect: failed IndexError
# witness: f(" ")
# about: a string that is not empty may have no words
def f(text: str) -> str:
    return text.split()[0] if text else ""
