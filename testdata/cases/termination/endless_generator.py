# command: terminate
# function: f
# expect: failed NonTermination
# witness: f(-1)
# about: the item that is waited for never comes
def naturals():
    n = 0
    while True:
        yield n
        n += 1


def f(wanted: int) -> None:
    for n in naturals():
        if n == wanted:
            return
