"""A warning is printed, or recorded under the filter "always". A filter that would raise it is not modelled."""

from _pinaka.imports import import_module
from _pinaka.native.core import is_opaque, not_modelled, note
from _pinaka.native.paths import reads_setting
from _pinaka.native.reflection import python_version
from _pinaka.output import before_diagnostic


class WarningMessage:
    def __init__(self, message: Warning) -> None:
        self.message, self.category = message, type(message)


_QUIET = ("ignore", "always", "default", "module", "once")  # the actions that raise nothing
_log: list[WarningMessage] | None = None
_shows_all = False  # the first filter lets every warning through


def _is_category(category: object) -> bool:
    return isinstance(category, type) and issubclass(category, Warning)


def warn(
    message: object,
    category: type | None = None,
    stacklevel: int = 1,
    source: object = None,
    *,
    skip_file_prefixes: tuple[str, ...] = (),
) -> None:
    before_diagnostic()
    reads_setting("the filters of warnings", ("simplefilter", "filterwarnings"), _QUIET)
    if not isinstance(message, str | Warning) or not isinstance(stacklevel, int) or skip_file_prefixes != ():
        not_modelled("such a warning")
    if isinstance(message, str) and category is not None and not _is_category(category):
        raise TypeError("category must be a Warning subclass")
    if _log is not None:
        if not _shows_all:
            not_modelled("recording warnings under these filters")
        _log.append(WarningMessage((category or UserWarning)(message) if isinstance(message, str) else message))


def warn_explicit(message: object, category: type, filename: str, lineno: object, **more: object) -> None:
    if more or not isinstance(filename, str) or not (is_opaque(lineno) or type(lineno) is int and 0 <= lineno < 2**31):
        not_modelled("such a warning")
    if not _is_category(category):
        not_modelled("such a warning")
    warn(message, category, stacklevel=1)


def _deprecated(name: str, message: str = "", *, remove: object) -> None:
    before_diagnostic()
    if _log is not None:
        not_modelled("recording this warning")


def _filtered(shows_all: bool) -> None:
    global _shows_all
    _shows_all = shows_all


def simplefilter(action: str, category: type = Warning, lineno: int = 0, append: bool = False) -> None:
    if action not in _QUIET:
        not_modelled("this filter of warnings")
    if not _is_category(category) or type(lineno) is not int or lineno < 0:
        not_modelled("this filter of warnings")
    _filtered(_log is not None and action == "always" and category is Warning and not lineno and not append)


def filterwarnings(
    action: str, message: str = "", category: type = Warning, module: str = "", lineno: int = 0, append: bool = False
) -> None:
    simplefilter(action, category, lineno, append or bool(message) or bool(module))
    for pattern in (message, module):
        if type(pattern) is not str:
            not_modelled("this filter of warnings")
        if pattern:
            import re

            re.compile(pattern)


def resetwarnings() -> None:
    _filtered(False)


class catch_warnings:
    def __init__(
        self, *, record: bool = False, action: str | None = None, category: type = Warning, **more: object
    ) -> None:
        if more:
            not_modelled("this option of catch_warnings")
        self._action, self._category, self._entered, self._records = action, category, False, record

    def __enter__(self) -> list[WarningMessage] | None:
        global _log
        if self._entered:
            raise RuntimeError("Cannot enter twice")
        self._entered, self._saved = True, (_log, _shows_all)
        if self._records:
            note("CPython's own code gives no warning while warnings are recorded")
            _log = []
        if self._action is not None:
            simplefilter(self._action, self._category)
        return _log if self._records else None

    def __exit__(self, *exception: object) -> None:
        global _log, _shows_all
        if not self._entered:
            raise RuntimeError("Cannot exit without entering first")
        _log, _shows_all = self._saved


if python_version() >= 13:
    deprecated = import_module("typing_extensions", 0).deprecated
