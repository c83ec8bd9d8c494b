"""Text that runs among the globals may change any of them."""

parts = 1
ROWS = [1]


def _run(text):
    exec(text)


def variable():  # unknown: may have been changed by _run
    return 1 // parts


def default(rows=ROWS):  # unknown: may have been changed by _run
    assert rows is not ROWS or rows[0]


def no_global(n: int):  # verified
    return n + 1
