"""CPython's class has a __str__ of its own, so without one here str() would cut the path."""


def __str__(self: OSError, /) -> str:
    return BaseException.__str__(self)
