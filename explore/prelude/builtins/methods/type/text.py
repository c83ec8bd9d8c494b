from _pinaka.text import class_path


def __repr__(self: type, /) -> str:
    return f"<class '{class_path(self)}'>"
