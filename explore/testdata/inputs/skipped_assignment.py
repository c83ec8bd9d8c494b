import mmap

NAME = mmap.mmap(-1, 8).read()


def misspelt():  # failed: misspelt()
    return NAEM
