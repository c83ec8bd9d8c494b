# function: share
# expect: failed ZeroDivisionError
# witness: share(0)
# about: printing a message does not keep a later failure from being replayed
import sys


def share(n: int) -> int:
    try:
        [1].index(n)
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
    return 10 // n
