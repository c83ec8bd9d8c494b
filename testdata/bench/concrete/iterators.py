# flags: --script --prove=false
# expect: verified
# about: enumerate, zip and comprehensions
def weigh(rounds: int) -> int:
    xs, total = list(range(100)), 0
    for _ in range(rounds):
        squares = [x * x for x in xs if x % 3]
        for i, x in enumerate(xs):
            total += i * x
        for x, square in zip(xs, squares, strict=False):
            total -= square - x
    return total


assert weigh(10_000) > 0
