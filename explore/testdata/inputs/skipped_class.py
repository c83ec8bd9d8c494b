import enum


@enum.global_enum
class Day(enum.IntEnum):
    MONDAY = 0


def exported_by_a_decorator():  # unknown: the name MONDAY
    return MONDAY
