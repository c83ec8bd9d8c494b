# function: f
# expect: failed KeyError
# witness: f(float("nan"))
# about: the same computation gives another NaN
def f(x: float) -> int:
    return {x * 2: 1}[x * 2]
