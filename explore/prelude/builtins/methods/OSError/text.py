from _pinaka.native.core import MISSING, own_field


def __str__(self: OSError, /) -> str:
    code, words = own_field(self, "errno"), own_field(self, "strerror")
    first, second = own_field(self, "filename"), own_field(self, "filename2")
    if first is MISSING and (code is MISSING or words is MISSING):
        return BaseException.__str__(self)
    text = f"[Errno {None if code is MISSING else code!s}] {None if words is MISSING else words!s}"
    if first is MISSING:
        return text
    return f"{text}: {first!r}" if second is MISSING else f"{text}: {first!r} -> {second!r}"
