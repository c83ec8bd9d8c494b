# function: nines
# expect: failed ValueError
# witness: nines(4301)
# about: a small input reaches the limit on the digits that int() reads
def nines(n: int) -> int:
    return int("9" * n) if n > 0 else 0
