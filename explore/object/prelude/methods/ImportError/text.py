def __str__(self: ImportError, /) -> str:
    return BaseException.__str__(self)
