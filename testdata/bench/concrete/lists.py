# flags: --script --prove=false
# expect: verified
# about: indexing, append and pop
def sorted_by_insertion(size: int) -> list[int]:
    xs: list[int] = []
    for i in range(size):
        xs.append(i * 7919 % 1009)
        at = len(xs) - 1
        while at > 0 and xs[at - 1] > xs[at]:
            xs[at - 1], xs[at] = xs[at], xs[at - 1]
            at -= 1
    return xs


def churn(rounds: int) -> int:
    stack, total = [0], 0
    for i in range(rounds):
        stack.append(i)
        if len(stack) > 8:
            total += stack.pop() - stack[-1]
    return total


assert sorted_by_insertion(2000)[-1] == 1008
assert churn(1_000_000) > 0
