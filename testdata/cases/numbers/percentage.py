# function: percentage
# expect: verified
# about: round with digits is monotone
def percentage(part: int, whole: int) -> None:
    if 0 <= part <= whole < 10**6 and whole > 0:
        assert 0 <= round(100 * part / whole, 1) <= 100
