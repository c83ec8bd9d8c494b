# command: terminate
# function: f
# expect: verified
# about: a length is the measure
def f(stack: list[int]) -> int:
    total = 0
    while stack:
        total += stack.pop()
    return total
