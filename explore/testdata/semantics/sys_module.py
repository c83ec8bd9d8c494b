import sys


def version():
    v = sys.version_info
    tests = v >= (3, 8), v >= (3, 12), v > (3, 12), v == (3, 12), v < (3, 13), v < (3, 11, 5), (3, 9) <= v < (4,)
    return tests, v[0], v[:2], v.major, v.minor, len(v), isinstance(v, tuple)


def version_against(major: int, minor: int):
    """
    try: 3, 12
    try: 3, 13
    """
    return sys.version_info >= (major, minor), sys.version_info[:2] == (major, minor)


def implementation():
    return sys.implementation.name, sys.implementation.cache_tag, sys.implementation.version[:2]


def recursion_limit():
    return sys.getrecursionlimit()
