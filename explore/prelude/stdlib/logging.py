"""Records are dropped. A real logger raises nothing either, even for a message that it cannot format."""

from typing import Any

from _pinaka.native.contracts import before_output
from _pinaka.native.core import not_modelled

NOTSET = 0
DEBUG = 10
INFO = 20
WARNING = 30
ERROR = 40
CRITICAL = 50


def _drop(msg: object, *args: object, exc_info: object = None, stack_info: object = None, **more: object) -> None:
    before_output()
    if more:
        not_modelled("this keyword of a logging call")


debug = info = warning = error = exception = critical = _drop


def _check_level(level: object) -> None:
    if not isinstance(level, int) and level not in ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"):
        not_modelled("this level of logging")


class Logger:
    def __init__(self, name: str, level: object = NOTSET) -> None:
        _check_level(level)

    def debug(self, msg: object, *args: object, **options: object) -> None:
        _drop(msg, *args, **options)

    info = warning = error = exception = critical = debug

    def setLevel(self, level: object) -> None:
        _check_level(level)


_loggers: dict[str, Logger] = {}


def getLogger(name: str | None = None) -> Any:
    if name and not isinstance(name, str):
        raise TypeError("A logger name must be a string")
    return _loggers.setdefault(name or "root", Logger(name or "root"))
