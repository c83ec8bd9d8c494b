# command: terminate
# function: f
# expect: verified
# about: the guard is not linear, but a measure is
def f(n: int) -> list[int]:
    factors, d = [], 2
    while d * d <= n:
        if n % d:
            d += 1
        else:
            n //= d
            factors.append(d)
    return factors
