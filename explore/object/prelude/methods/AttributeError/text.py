def __str__(self: AttributeError, /) -> str:
    return BaseException.__str__(self)
