# command: terminate
# function: f
# expect: verified
# about: ranges, lists and strings of any length run out
def f(n: int, xs: list[int], text: str) -> int:
    total = 0
    for i in range(n, 0, -3):
        total += i
    for x in xs:
        total += x
    for at, letter in enumerate(text):
        if letter == "a":
            total += at
    return total + sum(x * x for x in xs)
