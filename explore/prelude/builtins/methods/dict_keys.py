# pinaka-file: includes=set_view

from _pinaka.native.containers import viewed_dict


def __contains__(self: object, key: object, /) -> bool:
    return key in viewed_dict(self)
