"""A statement that asks the world about a text which is not known is skipped like any other."""

import os

NAME = f"{object()}"
VALUE = os.getenv(NAME)


def unaffected() -> int:  # verified
    return 1
