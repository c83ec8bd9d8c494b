# function: position
# expect: verified
# about: a message that is logged, wrapped or returned costs no proof
import logging
import sys


def position(xs: tuple[int, int], x: int) -> int | str:
    try:
        return xs.index(x)
    except ValueError as error:
        logging.warning("no item: %s", error)
        print(error, repr(error), file=sys.stderr)
        if x < 0:
            raise LookupError(f"{x}: {error}") from error
        return "failed: " + str(error)
