# function: f
# expect: failed ValueError
# witness: f(-1)
# about: the text of a negative int starts with a sign
def f(n: int) -> int:
    return int(str(n)[0])
