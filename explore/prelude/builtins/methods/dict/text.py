from _pinaka.text import guarded_repr


def __repr__(self: dict[object, object], /) -> str:
    return f"{{{guarded_repr(self, _inside, '...')}}}"


def _inside(mapping: dict[object, object]) -> str:
    return ", ".join([f"{key!r}: {value!r}" for key, value in mapping.items()])
