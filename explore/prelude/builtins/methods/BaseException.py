from typing import Any

from _pinaka.frames import traceback
from _pinaka.native.classes import set_own_field
from _pinaka.native.core import allocate, is_opaque, not_modelled

__cause__ = None
__context__ = None
__suppress_context__ = False


def __new__(cls: type, /, *args: object, **keywords: object) -> Any:
    self = allocate(cls)
    self.args = args
    return self


def __init__(self: BaseException, /, *args: object, **keywords: object) -> None:
    for keyword in keywords:
        if keyword not in _keywords_of(self):
            raise TypeError(f"{type(self).__name__}() takes no such keyword argument")
    coding = isinstance(self, (UnicodeDecodeError, UnicodeEncodeError, UnicodeTranslateError))
    if "name_from" in keywords or coding or (len(args) > 1 and isinstance(self, (OSError, SyntaxError))):
        not_modelled(f"{type(self).__name__} with these arguments")
    self.args = args
    for keyword in _keywords_of(self)[:2]:
        set_own_field(self, keyword, keywords.get(keyword))


def _keywords_of(error: BaseException) -> tuple[str, ...]:
    if isinstance(error, ImportError):
        return "name", "path", "name_from"
    return ("name", "obj") if isinstance(error, AttributeError) else ("name",) if isinstance(error, NameError) else ()


def with_traceback(self: BaseException, trace: object, /) -> BaseException:
    if trace is not None and not is_opaque(trace) and type(trace) is not traceback:
        raise TypeError("__traceback__ must be a traceback or None")
    return self


def add_note(self: BaseException, note: str, /) -> None:
    if not isinstance(note, str):
        raise TypeError("note must be a str")
    if not hasattr(self, "__notes__"):
        self.__notes__ = []
    self.__notes__.append(note)
