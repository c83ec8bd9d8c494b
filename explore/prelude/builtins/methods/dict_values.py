from _pinaka.operators import contains_by_iteration


def __contains__(self: object, value: object, /) -> bool:
    return contains_by_iteration(self, value)
