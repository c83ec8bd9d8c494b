from _pinaka.text import set_repr


def __repr__(instance: frozenset[object], /) -> str:
    return set_repr(instance)
