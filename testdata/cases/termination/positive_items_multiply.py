# command: terminate
# function: f
# expect: failed NonTermination
# witness: f([1])
# about: it takes a fact about the items of the growing list
def f(xs: list[int]) -> None:
    for x in xs:
        if x > 0:
            xs.append(x)
