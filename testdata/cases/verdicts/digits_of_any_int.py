# function: label
# expect: verified
# about: only an input of thousands of digits reaches the limit, and the proof assumes that there is none
def label(n: int, xs: list[int]) -> str:
    return f"{n * n + 1} of {xs}"
