# function: f
# expect: verified
# about: a computed key is found again, even if it is NaN
def f(x: float, y: float) -> None:
    groups: dict[float, list[float]] = {}
    for value in (x, y):
        key = value * 2
        if key not in groups:
            groups[key] = []
        groups[key].append(value)
