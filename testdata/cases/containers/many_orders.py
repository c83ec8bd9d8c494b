# function: letters
# expect: verified
# about: a loop over a large set is proved without trying each order
def letters(n: int) -> int:
    total = 0
    for letter in set("abcdefghijklmnop"):
        total += n // ord(letter)
    return total
