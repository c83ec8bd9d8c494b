from _pinaka.rendering import set_repr


def __repr__(instance: set[object], /) -> str:
    return set_repr(instance)
