# function: cast_out_nines
# expect: verified
# about: chains of division stall Z3, and a small range is tried whole instead
def cast_out_nines(n: int) -> None:
    if 0 <= n < 10000:
        assert sum(int(digit) for digit in str(n)) % 9 == n % 9
