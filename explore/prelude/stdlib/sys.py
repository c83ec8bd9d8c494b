"""The interpreter of a 64-bit Linux. What is written to a stream is dropped, unless `run` keeps it."""

# pinaka-file: in-c own-module

from _pinaka.frames import get_frame
from _pinaka.imports import import_module
from _pinaka.native.classes import opaque, recursion_limit, set_recursion_limit
from _pinaka.native.contracts import before_output
from _pinaka.native.core import is_output_kept, keep_output, not_modelled
from _pinaka.native.imports import loaded_module
from _pinaka.native.interpreter import handled_exception
from _pinaka.native.numbers import digit_limit, set_digit_limit
from _pinaka.native.paths import reads_setting
from _pinaka.native.reflection import python_version
from _pinaka.native.text import written_length
from _pinaka.operators import as_c_int
from _pinaka.output import check_encodable, may_break

maxsize = 2**63 - 1
maxunicode = 0x10FFFF
platform = "linux"
byteorder = "little"
float_repr_style = "short"


class _Record:
    """CPython's is a tuple too."""

    def __getitem__(self, *args: object) -> None:
        not_modelled("a record of sys as a tuple")

    __iter__ = __len__ = __getitem__

    def __bool__(self) -> bool:
        return True


class _FloatInfo(_Record):
    max = 1.7976931348623157e308
    min = 2.2250738585072014e-308
    epsilon = 2.220446049250313e-16
    dig = 15
    mant_dig = 53
    radix = 2
    max_exp = 1024
    min_exp = -1021
    max_10_exp = 308
    min_10_exp = -307


# pinaka: final inexact-class
class _VersionInfo(tuple):  # type: ignore[type-arg]
    """Some final release of the version. A comparison that gets as far as the third number cuts the path."""

    major, minor, releaselevel, serial = 3, python_version(), "final", 0

    @property
    def micro(self) -> object:
        return self[2]

    def __repr__(self) -> str:
        not_modelled("the text of sys.version_info")


# pinaka: final inexact-class
class _Implementation:
    name = "cpython"
    cache_tag = f"cpython-3{python_version()}"

    @property
    def version(self) -> _VersionInfo:
        return version_info

    def __repr__(self) -> str:
        not_modelled("the text of sys.implementation")


# pinaka: final inexact-class
class _HashInfo(_Record):
    width, modulus, inf, nan, imag = 64, 2**61 - 1, 314159, 0, 1000003


# pinaka: final inexact-class
class _Flags(_Record):
    optimize = bytes_warning = 0


# pinaka: final inexact-class
class _BuiltinNames:
    """Builds differ in all but a few of these."""

    def __contains__(self, name: object) -> bool:
        if name not in ("builtins", "posix", "sys", "nt", "__pypy__"):
            not_modelled("whether a module is built in")
        return name not in ("nt", "__pypy__")

    def __iter__(self) -> None:
        not_modelled("the list of the modules that are built in")

    __len__ = __getitem__ = __repr__ = __iter__  # type: ignore[assignment]


# pinaka: final inexact-class
class _Modules:
    """Only a module that has been imported here can be looked up: CPython has loaded many more."""

    def __getitem__(self, name: object) -> object:
        found = loaded_module(name) if type(name) is str else None
        if found is None:
            not_modelled("whether a module has been imported")
        return found

    def get(self, name: object, default: object = None, /) -> object:
        return self[name]

    def __contains__(self, name: object) -> bool:
        return self[name] is not None

    def __setitem__(self, *args: object) -> None:
        not_modelled("this use of sys.modules")

    __delitem__ = __iter__ = __len__ = __eq__ = __or__ = __ior__ = __repr__ = __setitem__  # type: ignore[assignment]


class _Stream:
    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        before_output()
        if self is __stdout__:  # the other escapes what it cannot encode
            check_encodable(str.__str__(text))
        may_break()
        if self is __stdout__ and is_output_kept():
            keep_output(str.__str__(text))
        return written_length(text)

    def flush(self) -> None:
        may_break()


float_info = _FloatInfo()
version_info = tuple.__new__(_VersionInfo, (3, python_version(), opaque("sys.version_info.micro"), "final", 0))
implementation = _Implementation()
hash_info = _HashInfo()
flags = _Flags()
builtin_module_names = _BuiltinNames()
modules = _Modules()
stdout = __stdout__ = _Stream()
stderr = __stderr__ = _Stream()


def exit(status: object = None, /) -> None:
    if status is None:
        raise SystemExit
    raise SystemExit(*status) if type(status) is tuple else SystemExit(status)


def __getattr__(name: str) -> object:
    if name in ("getwindowsversion", "pypy_version_info", "getandroidapilevel", "winver", "maxint"):
        raise AttributeError(f"module 'sys' has no attribute '{name}'")
    if name == "version":
        return import_module("_sys_version", 0).version
    if name == "_getframe":
        return get_frame
    if name == "argv":
        return import_module("_world.arguments", 0).argv
    if name in ("stdin", "__stdin__"):
        return import_module("_world.console", 0).stdin
    return opaque("sys." + name)


def excepthook(kind: object, value: object, traceback: object, /) -> None:
    before_output()


__excepthook__ = excepthook


def exception() -> BaseException | None:
    return handled_exception()


def exc_info() -> tuple[object, object, object]:
    error = handled_exception()
    return (None, None, None) if error is None else (type(error), error, opaque("a traceback"))


def getdefaultencoding() -> str:
    return "utf-8"


getfilesystemencoding = getdefaultencoding


def getfilesystemencodeerrors() -> str:
    return "surrogateescape"


def audit(event: str, /, *args: object) -> None:
    pass


def is_finalizing() -> bool:
    return False


def getrecursionlimit() -> int:
    reads_setting("the recursion limit", ("setrecursionlimit",), ())
    return recursion_limit()


def setrecursionlimit(limit: int, /) -> None:
    limit = as_c_int(limit)
    if limit < 1:
        raise ValueError("recursion limit must be greater or equal than 1")
    set_recursion_limit(limit)


def get_int_max_str_digits() -> int:
    return digit_limit()


def set_int_max_str_digits(maxdigits: int) -> None:
    maxdigits = as_c_int(maxdigits)
    if maxdigits != 0 and maxdigits < 640:
        raise ValueError("maxdigits must be 0 or larger than 640")
    set_digit_limit(maxdigits)


def intern(string: str, /) -> str:
    if type(string) is not str:
        raise TypeError("intern() argument must be str")
    return string
