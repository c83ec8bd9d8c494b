# command: terminate
# function: f
# expect: verified
# about: nested recursion needs a lexicographic measure
def f(m: int, n: int) -> int:
    if m <= 0:
        return n + 1
    if n <= 0:
        return f(m - 1, 1)
    return f(m - 1, f(m, n - 1))
