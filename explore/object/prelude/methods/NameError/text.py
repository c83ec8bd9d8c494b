def __str__(self: NameError, /) -> str:
    return BaseException.__str__(self)
