# command: terminate
# function: f
# expect: verified
# about: a correct binary search
def f(xs: list[int], wanted: int) -> int:
    lo, hi = 0, len(xs)
    while lo < hi:
        mid = (lo + hi) // 2
        if xs[mid] < wanted:
            lo = mid + 1
        else:
            hi = mid
    return lo
