# function: brightness
# expect: verified
# about: merging wins: a callee with three ways out, called nine times
def clamp(level: int) -> int:
    if level < 0:
        return 0
    if level > 255:
        return 255
    return level


def brightness(a: int, b: int, c: int, d: int, e: int, f: int, g: int, h: int, i: int) -> None:
    """post: True"""
    top = clamp(a) + clamp(b) + clamp(c)
    middle = clamp(d) + clamp(e) + clamp(f)
    bottom = clamp(g) + clamp(h) + clamp(i)
    assert 0 <= top + middle + bottom <= 9 * 255
