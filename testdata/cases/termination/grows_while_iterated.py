# command: terminate
# function: f
# expect: failed NonTermination
# witness: f([0])
# about: the list stays ahead of its iterator
def f(xs: list[int]) -> None:
    for x in xs:
        xs.append(x + 1)
