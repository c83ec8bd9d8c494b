# flags: --script --prove=false
# expect: verified
# about: recursion
def fibonacci(n: int) -> int:
    if n < 2:
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)


assert fibonacci(31) == 1346269
