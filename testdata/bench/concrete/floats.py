# flags: --script --prove=false
# expect: verified
# about: float arithmetic
def inside(size: int) -> int:
    count = 0
    for row in range(size):
        for column in range(size):
            a, b = 3.0 * column / size - 2.0, 2.0 * row / size - 1.0
            x = y = 0.0
            rounds = 0
            while rounds < 50 and x * x + y * y <= 4.0:
                x, y = x * x - y * y + a, 2.0 * x * y + b
                rounds += 1
            count += rounds == 50
    return count


assert 20_000 < inside(300) < 30_000
