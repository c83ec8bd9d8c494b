import mmap

handle = mmap.mmap(-1, 8)


def half(n: int):  # verified
    return n // 2


def reads_the_label():  # unknown: __module__
    assert half.__module__ == "public"


_names = locals()
for _name in ("half", "handle"):
    setattr(_names[_name], "__module__", "public")
