# flags: --script --prove=false
# expect: verified
# about: integer arithmetic in while and for loops
def longest_hailstone(limit: int) -> int:
    best = 0
    for start in range(1, limit):
        n, steps = start, 0
        while n != 1:
            n = n // 2 if n % 2 == 0 else 3 * n + 1
            steps += 1
        if steps > best:
            best = steps
    return best


assert longest_hailstone(30_000) == 307
