"""os.path is CPython's own posixpath, but its questions about files fork once, and not on each error."""

import posixpath as path

from _pinaka.native.outside import outside_call, outside_result
from _world import disk


def _is(question: str, path: object, lo: int, hi: int) -> bool:
    name = disk.spelling(path)
    outside_call("os.path." + question + "({})", name)
    kind = disk.entry_at(name).kind
    return outside_result((lo <= kind) & (kind <= hi))


def exists(path: object) -> bool:
    return _is("exists", path, 1, 2)


def isfile(path: object) -> bool:
    return _is("isfile", path, 1, 1)


def isdir(s: object) -> bool:
    return _is("isdir", s, 2, 2)


def islink(path: object) -> bool:
    name = disk.spelling(path)
    outside_call("os.path.islink({})", name)
    disk.require_no_link(disk.entry_at(name))
    return outside_result(False)


path.exists, path.isfile, path.isdir, path.islink = exists, isfile, isdir, islink
