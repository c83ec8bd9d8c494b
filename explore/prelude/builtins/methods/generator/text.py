from _pinaka.native.interpreter import unreadable_text


def __repr__(self: object, /) -> str:
    return unreadable_text("the text of a generator")
