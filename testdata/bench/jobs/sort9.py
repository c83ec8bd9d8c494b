# function: sort9
# flags: --prove=false
# expect: verified
# about: 362,880 orderings, in subtrees of every size
def sort9(a: int, b: int, c: int, d: int, e: int, f: int, g: int, h: int, k: int) -> None:
    xs = [a, b, c, d, e, f, g, h, k]
    for i in range(1, len(xs)):
        j = i
        while j > 0 and xs[j - 1] > xs[j]:
            xs[j - 1], xs[j] = xs[j], xs[j - 1]
            j -= 1
    for i in range(len(xs) - 1):
        assert xs[i] <= xs[i + 1]
