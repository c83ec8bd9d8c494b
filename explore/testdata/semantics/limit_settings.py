"""A function that sets a limit bars proofs of the others in its file, so these have their own."""

import sys


def _refused(*actions):
    refused = []
    for action in actions:
        try:
            action()
            refused.append(False)
        except ValueError:
            refused.append(True)
    return refused


def setting(digits: int):
    """
    only
    searched
    try: 0
    try: 639
    try: 640
    try: 6000
    """
    sys.set_int_max_str_digits(digits)
    try:
        return sys.get_int_max_str_digits(), _refused(lambda: str(10**640), lambda: int("1" * 5000))
    finally:
        sys.set_int_max_str_digits(4300)


def recursion_limit():
    def down(n):
        return n and down(n - 1)

    sys.setrecursionlimit(3000)
    try:
        return down(2000)
    finally:
        sys.setrecursionlimit(1000)
