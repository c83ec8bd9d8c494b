"""What the models of the world share: its errors, and its random tokens.

A model announces each call with outside_call, and may then fail with an error or draw a result.
"""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.imports import import_module
from _pinaka.native.core import assume, note
from _pinaka.native.outside import (
    may_remember,
    outside_between,
    outside_error,
    outside_result,
    outside_text,
    outside_value,
)
from _pinaka.native.text import unknown_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

EPERM, ENOENT, EIO, EACCES, EEXIST, ENOTDIR, EISDIR, EPIPE, ENOTEMPTY = 1, 2, 5, 13, 17, 20, 21, 32, 39
WORDING = {
    1: "Operation not permitted",
    2: "No such file or directory",
    5: "Input/output error",
    9: "Bad file descriptor",
    11: "Resource temporarily unavailable",
    13: "Permission denied",
    17: "File exists",
    20: "Not a directory",
    21: "Is a directory",
    22: "Invalid argument",
    28: "No space left on device",
    32: "Broken pipe",
    39: "Directory not empty",
    98: "Address already in use",
    103: "Software caused connection abort",
    104: "Connection reset by peer",
    110: "Connection timed out",
    111: "Connection refused",
}
# The numbers that have no subclass of OSError, as ranges; but for 40, a loop of links.
_PLAIN = (
    *((5, 9), (12, 12), (14, 16), (18, 19), (22, 31), (33, 39), (41, 102)),
    *((105, 107), (109, 109), (112, 113), (116, 133)),
)
# Text as the system hands it over: no NUL, and valid UTF-8.
SYSTEM_TEXT = "\x01\ud7ff\ue000\U0010ffff"

_MOST_COMPARED = 16
_tokens: list[str] = []
on_sleep: list[Callable[[], None]] = []


def refuse(error: BaseException, text: str) -> NoReturn:
    """Raises an error of the world's own, which a finding writes as `text`."""
    raise outside_error(outside_result(error, text))


def refuse_text(codec: str) -> NoReturn:
    """Raises the error for bytes from outside that are no text."""
    try:
        b"\xff".decode()
    except UnicodeDecodeError as error:
        refuse(error, f"UnicodeDecodeError({codec!r}, b'\\xff', 0, 1, 'invalid start byte')")
    raise AssertionError


def fail(code: int, path: object = None) -> NoReturn:
    _raise(OSError(code, WORDING[code], path) if path is not None else OSError(code, WORDING[code]))


def _raise(error: OSError) -> NoReturn:
    name = "" if error.filename is None else f", {error.filename!r}"
    refuse(error, f"{type(error).__name__}({error.errno}, {error.strerror!r}{name})")


def may_fail(codes: tuple[int, ...] = (), path: object = None) -> None:
    if rarely():
        fail_somehow(codes, path)


def fail_somehow(codes: tuple[int, ...], path: object = None) -> NoReturn:
    """Fails with one of the given numbers, or with any for which OSError has no subclass."""
    for code in codes:
        if not outside_value(bool):
            fail(code, path)
    code = between(EIO, 133)
    if code == EIO:
        fail(EIO, path)
    is_plain = False
    for first, last in _PLAIN:
        is_plain |= (first <= code) & (code <= last)
    assume(is_plain)
    error = OSError("", unknown_text("the wording of this error"), *(() if path is None else (path,)))
    error.errno, error.args = code, (code, error.strerror)
    refuse(error, f"OSError({code}, 'an error')" if path is None else f"OSError({code}, 'an error', {path!r})")


def rarely() -> bool:
    """Either truth value, though most trials get False, and so get past an error."""
    if between(0, 15) != 7:  # the search takes this side first
        return False
    return True


def between(lo: int, hi: int) -> int:
    n: int = outside_between(lo, hi)
    assume((lo <= n) & (n <= hi))
    return n


def forget_files() -> None:
    """Another process may have changed any file."""
    import_module("_world.disk", 0).forget()


def token(ranges: str, length: int, unique_from: int) -> str:
    """Random text. From some length on, it differs from those before it."""
    text = outside_text(ranges, length)
    assume(len(text) == length)  # of a replayed draw
    if may_remember() and length >= unique_from:
        for earlier in _tokens[-_MOST_COMPARED:]:
            note("no UUID or long random token is drawn twice")
            assume(text != earlier)
        _tokens.append(text)
    return text
