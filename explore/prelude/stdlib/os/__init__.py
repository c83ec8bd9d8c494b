"""A POSIX system. What is drawn from it is a part of the world; each part is loaded when it is first asked for."""

from __future__ import annotations

from _pinaka.native.core import MISSING, call_special
from _pinaka.native.outside import take_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

name, sep, altsep, extsep, pathsep, linesep = "posix", "/", None, ".", ":", "\n"
curdir, pardir, devnull, defpath = ".", "..", "/dev/null", "/bin:/usr/bin"
F_OK, X_OK, W_OK, R_OK = 0, 1, 2, 4
SEEK_SET, SEEK_CUR, SEEK_END = 0, 1, 2
O_RDONLY, O_WRONLY, O_RDWR = 0, 1, 2
EX_OK = 0
error = OSError

take_from("os._environment", "environ getenv")
take_from("os._paths", "path")
take_from("os._path_like", "PathLike")
take_from("os._process", "fork getpid getppid getuid geteuid getgid cpu_count urandom system isatty strerror")
take_from("os._process", "terminal_size get_terminal_size")
take_from("_world.file_calls", "stat lstat stat_result access listdir scandir walk getcwd")
take_from("_world.file_calls", "mkdir makedirs rmdir remove unlink rename replace chmod utime fsync")


def fspath(path: object) -> Any:
    if isinstance(path, (str, bytes)):
        return path
    found = call_special(path, "__fspath__")
    if found is MISSING or not isinstance(found, (str, bytes)):
        raise TypeError(f"expected str, bytes or os.PathLike object, not {type(path).__name__}")
    return found


def fsencode(filename: object) -> Any:
    found = fspath(filename)
    return found if isinstance(found, bytes) else found.encode("utf-8", "surrogateescape")


def fsdecode(filename: object) -> Any:
    found = fspath(filename)
    return found if isinstance(found, str) else found.decode("utf-8", "surrogateescape")


def register_at_fork(**hooks: object) -> None:
    """No process is ever forked."""
