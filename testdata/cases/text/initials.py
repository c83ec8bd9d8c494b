# function: f
# expect: verified
# about: a loop over a summary is proved by induction
def f(name: str) -> str:
    return "".join(word[0].upper() for word in name.split())
