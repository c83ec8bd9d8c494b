"""What the system tells a process of itself."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _pinaka.native.outside import outside_call, outside_result, outside_value
from _pinaka.native.text import bytes_like, unknown_text
from _pinaka.operators import as_index, as_size
from _world import WORDING, between, forget_files, may_fail, token

_constants: dict[str, int] = {}


def _constant(call: str, lo: int, hi: int) -> int:
    outside_call(call)
    if call not in _constants:
        _constants[call] = between(lo, hi)
    return outside_result(_constants[call])


def getpid() -> int:
    return _constant("os.getpid()", 1, 2**22)


def fork() -> int:
    """It is here for programs that only ask whether it exists."""
    not_modelled("os.fork")


def getppid() -> int:
    return _constant("os.getppid()", 0, 2**22)


def getuid() -> int:
    return _constant("os.getuid()", 0, 2**32 - 2)


def geteuid() -> int:
    return _constant("os.geteuid()", 0, 2**32 - 2)


def getgid() -> int:
    return _constant("os.getgid()", 0, 2**32 - 2)


def cpu_count() -> int | None:
    return outside_result(_constant("os.cpu_count()", 0, 2**16) or None)


def urandom(size: int, /) -> bytes:
    size = as_size(size)
    if size < 0:
        raise ValueError("negative argument not allowed")
    outside_call("os.urandom({})", size)
    return outside_result(bytes_like(b"", token("\0\xff", size, 8)))


def system(command: str) -> int:
    if not isinstance(command, (str, bytes)):
        raise TypeError("expected str, bytes or os.PathLike object")
    outside_call("os.system({})", command)
    forget_files()
    return outside_result(between(-1, 2**16 - 1))


def isatty(descriptor: int, /) -> bool:
    outside_call("os.isatty({})", as_index(descriptor))
    answer: bool = outside_value(bool)
    return outside_result(answer)


def strerror(code: int, /) -> str:
    code = as_index(code)
    return WORDING[code] if code in WORDING else unknown_text("the wording of this error")


class terminal_size(tuple):  # type: ignore[type-arg]
    __module__ = "os"

    def __new__(cls, sequence: tuple[int, int]) -> terminal_size:
        items = tuple(sequence)
        if len(items) != 2:
            raise TypeError("os.terminal_size() takes a 2-sequence")
        return tuple.__new__(cls, items)

    @property
    def columns(self) -> object:
        return self[0]

    @property
    def lines(self) -> object:
        return self[1]

    def __repr__(self) -> str:
        return f"os.terminal_size(columns={self[0]!r}, lines={self[1]!r})"


def get_terminal_size(descriptor: int = 1, /) -> terminal_size:
    outside_call("os.get_terminal_size()")
    may_fail()
    size = terminal_size((between(0, 2**16 - 1), between(0, 2**16 - 1)))
    return outside_result(size, f"os.terminal_size(({size[0]}, {size[1]}))")
