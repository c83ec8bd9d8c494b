def __str__(self: OSError, /) -> str:
    return BaseException.__str__(self)
