"""Records are dropped. A real logger raises nothing either, even for a message that it cannot format.

An application sets the levels, so whether one is enabled goes both ways. A handler, a filter or a formatter of the
program's own would run its code, and a stream of its own would keep the text: neither is modelled.
"""

import sys
from typing import Any

from _pinaka.native.core import is_library, make_alias, not_modelled
from _pinaka.native.interpreter import either_way
from _pinaka.native.paths import reads_setting, some_int
from _pinaka.output import before_diagnostic

NOTSET = 0
DEBUG = 10
INFO = 20
WARNING = WARN = 30
ERROR = 40
CRITICAL = FATAL = 50

# Of two names for one level, the first is the one that is shown.
_LEVELS = ("NOTSET", "DEBUG", "INFO", "WARNING", "WARN", "ERROR", "CRITICAL", "FATAL")
_NUMBERS = (NOTSET, DEBUG, INFO, WARNING, WARN, ERROR, CRITICAL, FATAL)
# An `extra` may not replace an attribute of the record.
_RECORD_FIELDS = (
    "args asctime created exc_info exc_text filename funcName levelname levelno lineno message module msecs msg name "
    "pathname process processName relativeCreated stack_info taskName thread threadName"
)


def _drop(
    msg: object, *args: object, exc_info: object = None, stack_info: object = None, extra: Any = None, **more: object
) -> None:
    before_diagnostic()
    if more and (list(more) != ["stacklevel"] or type(more["stacklevel"]) is not int):
        not_modelled("this keyword of a logging call")
    if extra is not None and (type(extra) is not dict or any([name in extra for name in _RECORD_FIELDS.split()])):
        not_modelled("this `extra` of a logging call")


debug = info = warning = error = exception = critical = fatal = _drop


def log(level: int, msg: object, *args: object, **options: Any) -> None:
    if not isinstance(level, int):
        raise TypeError("level must be an integer")
    _drop(msg, *args, **options)


def getLevelName(level: object) -> Any:
    if type(level) is not int and type(level) is not str:
        not_modelled("this level of logging")
    reads_setting("the names of the levels of logging", ("addLevelName",), ())
    for name, number in zip(_LEVELS, _NUMBERS, strict=True):
        if level == number or level == name:
            return name if type(level) is int else number
    return f"Level {level}"


def _check_level(level: object) -> None:
    if not isinstance(level, int) and level not in _LEVELS:
        not_modelled("this level of logging")


def _require_ours(part: object, kind: type) -> None:
    if not isinstance(part, kind) or not is_library(type(part)):
        not_modelled(f"a {kind.__name__} of the program's own")


class Formatter:
    def __init__(
        self, fmt: str | None = None, datefmt: object = None, style: str = "%", validate: bool = True, **more: object
    ) -> None:
        if style != "%" or more or not (fmt is None or (type(fmt) is str and _has_plain_field(fmt))):
            not_modelled("this format of logging")


def _has_plain_field(fmt: str) -> bool:
    """CPython refuses a format without any field."""
    return any([f"%({name})s" in fmt for name in ("message", "asctime", "levelname", "name")])


class Filter:
    def __init__(self, name: str = "") -> None:
        self.name, self.nlen = name, len(name)


class Handler:
    def __init__(self, level: object = NOTSET) -> None:
        _check_level(level)

    def setLevel(self, level: object) -> None:
        _check_level(level)

    def setFormatter(self, fmt: object) -> None:
        if fmt is not None:
            _require_ours(fmt, Formatter)

    def flush(self) -> None:
        pass

    close = flush


class NullHandler(Handler):
    pass


class StreamHandler(Handler):
    def __init__(self, stream: object = None) -> None:
        if stream is not None and stream is not sys.__stdout__ and stream is not sys.__stderr__:
            not_modelled("logging to a stream of the program's own")


def _check_handler(handler: object) -> None:
    _require_ours(handler, Handler)
    if type(handler) is Handler:
        not_modelled("a bare Handler")


# pinaka: final inexact-class
class _Handlers:
    """The list of a logger's handlers, of which a program mostly asks whether it is empty."""

    def __bool__(self) -> bool:
        return either_way("whether a logger has handlers")

    def clear(self) -> None:
        pass

    def __getattr__(self, *args: object) -> Any:
        not_modelled("this use of a logger's handlers")

    __iter__ = __len__ = __getitem__ = __setitem__ = __delitem__ = __contains__ = __getattr__
    __eq__ = __ne__ = __add__ = __radd__ = __reversed__ = __repr__ = __getattr__


class Logger:
    def __init__(self, name: str, level: object = NOTSET) -> None:
        _check_level(level)
        self.name = name

    def debug(self, msg: object, *args: object, **options: Any) -> None:
        if not is_library(type(self)):
            not_modelled("logging through a subclass of Logger")
        _drop(msg, *args, **options)

    info = warning = error = exception = critical = fatal = debug

    def log(self, level: int, msg: object, *args: object, **options: Any) -> None:
        log(level, msg)
        Logger.debug(self, msg, *args, **options)

    def setLevel(self, level: object) -> None:
        _check_level(level)

    def getEffectiveLevel(self) -> int:
        return some_int("the level of a logger")

    level = property(getEffectiveLevel, setLevel)

    @property
    def handlers(self) -> _Handlers:
        return _Handlers()

    def isEnabledFor(self, level: int) -> bool:
        if not isinstance(level, int):
            not_modelled("this level of logging")
        return either_way("whether a level of logging is enabled")

    def hasHandlers(self) -> bool:
        return either_way("whether a logger has handlers")

    def addHandler(self, hdlr: object) -> None:
        _check_handler(hdlr)

    def removeHandler(self, hdlr: object) -> None:
        pass

    def getChild(self, suffix: str) -> Any:
        return getLogger(suffix if self is root else ".".join((self.name, suffix)))

    def __deepcopy__(self, memo: object = None) -> Any:
        if _loggers.get(self.name) is not self:
            not_modelled("copying a logger that getLogger has not made")
        return self

    __copy__ = __deepcopy__


class LoggerAdapter:
    def __init__(self, logger: Any, extra: object = None, *more: object, **options: object) -> None:
        if more or options:
            not_modelled("a LoggerAdapter with these arguments")
        self.logger, self.extra = logger, extra

    def __class_getitem__(cls, key: object) -> Any:
        return make_alias(cls, key)

    def process(self, msg: object, kwargs: dict[str, Any]) -> Any:
        kwargs["extra"] = self.extra
        return msg, kwargs

    def log(self, level: int, msg: object, *args: object, **options: Any) -> None:
        # Only a subclass can tell whether the record has been processed.
        if type(self) is LoggerAdapter or self.isEnabledFor(level):
            msg, options = self.process(msg, options)
            self.logger.log(level, msg, *args, **options)

    def debug(self, msg: object, *args: object, **options: Any) -> None:
        self.log(DEBUG, msg, *args, **options)

    def info(self, msg: object, *args: object, **options: Any) -> None:
        self.log(INFO, msg, *args, **options)

    def warning(self, msg: object, *args: object, **options: Any) -> None:
        self.log(WARNING, msg, *args, **options)

    def error(self, msg: object, *args: object, **options: Any) -> None:
        self.log(ERROR, msg, *args, **options)

    def exception(self, msg: object, *args: object, exc_info: object = True, **options: Any) -> None:
        self.log(ERROR, msg, *args, exc_info=exc_info, **options)

    def critical(self, msg: object, *args: object, **options: Any) -> None:
        self.log(CRITICAL, msg, *args, **options)

    def isEnabledFor(self, level: int) -> Any:
        return self.logger.isEnabledFor(level)

    def setLevel(self, level: object) -> None:
        self.logger.setLevel(level)

    @property
    def name(self) -> Any:
        return self.logger.name


root = Logger("root")
_loggers = {"root": root}


def getLogger(name: str | None = None) -> Any:
    if name and not isinstance(name, str):
        raise TypeError("A logger name must be a string")
    return _loggers.setdefault(name or "root", Logger(name or "root"))


def basicConfig(
    *, level: object = None, format: str | None = None, stream: object = None, force: bool = False, **more: Any
) -> None:
    if level is not None:
        _check_level(level)
    Formatter(format, more.pop("datefmt", None))
    if more:
        not_modelled("this keyword of basicConfig")
    StreamHandler(stream)


def disable(level: int = CRITICAL) -> None:
    _check_level(level)
