"""The part of io that CPython writes in C, which is all that we model of it."""

# pinaka-file: in-c

import io


def __getattr__(name: str) -> object:
    return getattr(io, name.removeprefix("_") if name.endswith("IOBase") else name)
