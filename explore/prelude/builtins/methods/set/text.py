from _pinaka.text import set_repr


def __repr__(instance: set[object], /) -> str:
    return set_repr(instance)
