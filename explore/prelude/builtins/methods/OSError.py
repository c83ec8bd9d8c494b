from typing import Any

from _pinaka.native.classes import set_own_field
from _pinaka.native.core import allocate, lookup, not_modelled

errno = None
strerror = None
filename = None
filename2 = None


def __new__(cls: type, /, *args: object, **keywords: object) -> Any:
    """Unlike other exceptions, it reads the arguments itself, or leaves them to a subclass's own __init__."""
    self = allocate(_class_for(args[0]) if cls is OSError and 2 <= len(args) <= 5 else cls)
    self.args = ()
    if not _waits_for_init(cls):
        _read(self, args, keywords)
    return self


def __init__(self: OSError, /, *args: object, **keywords: object) -> None:
    if _waits_for_init(type(self)):
        _read(self, args, keywords)


def _waits_for_init(cls: type) -> bool:
    return _inherits(cls, "__new__") and not _inherits(cls, "__init__")


def _inherits(cls: type, name: str) -> bool:
    return lookup(cls, name) is lookup(OSError, name)


def _read(self: OSError, args: tuple[object, ...], keywords: dict[str, object]) -> None:
    if keywords:
        raise TypeError(f"{type(self).__name__}() takes no keyword arguments")
    self.args = args
    if not 2 <= len(args) <= 5:
        return
    _set(self, "errno", args[0])
    _set(self, "strerror", args[1])
    if len(args) > 2 and args[2] is not None:
        if type(self) is BlockingIOError and not isinstance(args[2], (str, bytes)):
            not_modelled("BlockingIOError.characters_written")
        _set(self, "filename", args[2])
        if len(args) == 5 and args[4] is not None:
            _set(self, "filename2", args[4])
        self.args = args[:2]


def _set(self: OSError, name: str, value: object) -> None:
    if lookup(type(self), name) is not None:
        not_modelled(f"a subclass of OSError with its own {name}")
    set_own_field(self, name, value)


def _class_for(code: object) -> type:
    """The numbers are Linux's."""
    if not isinstance(code, int):
        return OSError
    for cls, codes in (
        (FileNotFoundError, (2,)),
        (PermissionError, (1, 13)),
        (FileExistsError, (17,)),
        (NotADirectoryError, (20,)),
        (IsADirectoryError, (21,)),
        (ProcessLookupError, (3,)),
        (InterruptedError, (4,)),
        (ChildProcessError, (10,)),
        (BlockingIOError, (11, 114, 115)),
        (BrokenPipeError, (32, 108)),
        (ConnectionAbortedError, (103,)),
        (ConnectionResetError, (104,)),
        (TimeoutError, (110,)),
        (ConnectionRefusedError, (111,)),
    ):
        if code in codes:
            return cls
    return OSError
