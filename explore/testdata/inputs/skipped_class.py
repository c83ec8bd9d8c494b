import mmap


def export(cls):
    setattr(mmap.home_of(cls), "MONDAY", cls.MONDAY)
    return cls


@export
class Day:
    MONDAY = 0


def exported_by_a_decorator():  # unknown: the name MONDAY
    return MONDAY
