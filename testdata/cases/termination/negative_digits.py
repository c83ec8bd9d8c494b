# command: terminate
# function: f
# expect: failed NonTermination
# witness: f(-1)
# about: floor division sticks at -1
def f(n: int) -> list[int]:
    digits = []
    while n:
        digits.append(n % 10)
        n //= 10
    return digits
