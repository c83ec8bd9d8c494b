"""The context managers that expect an exception or a warning."""

from __future__ import annotations

from _pinaka.native.core import not_modelled

from .marks import Failed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# CPython's own code gives these, where our models may not.
_OF_CPYTHON = (DeprecationWarning, FutureWarning, ResourceWarning, RuntimeWarning, SyntaxWarning)


def _matches(pattern: Any, text: str) -> bool:
    import re

    return re.search(pattern, text) is not None


def _require_classes(expected: Any, base: type) -> None:
    classes = expected if type(expected) is tuple else (expected,)
    if not classes or not all([isinstance(cls, type) and issubclass(cls, base) for cls in classes]):
        not_modelled(f"expecting what is no subclass of {base.__name__}")


class ExceptionInfo:
    value: BaseException

    @property
    def type(self) -> Any:
        return type(self.value)

    @property
    def typename(self) -> str:
        return type(self.value).__name__

    def errisinstance(self, exc: Any) -> bool:
        return isinstance(self.value, exc)

    def match(self, regexp: Any) -> bool:
        text = "\n".join([str(self.value), *getattr(self.value, "__notes__", ())])
        if not _matches(regexp, text):
            raise AssertionError(f"the pattern {regexp!r} does not match {text!r}")
        return True

    def __repr__(self) -> str:
        not_modelled("the text of an ExceptionInfo")


class Raises:
    def __init__(self, expected: Any, match: Any, check: Any) -> None:
        _require_classes(expected, BaseException)
        self._expected, self._match, self._check, self._info = expected, match, check, ExceptionInfo()

    def __enter__(self) -> ExceptionInfo:
        return self._info

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if error is None:
            classes = self._expected if type(self._expected) is tuple else (self._expected,)
            raise Failed("DID NOT RAISE " + " or ".join([cls.__name__ for cls in classes]))
        if not isinstance(error, self._expected):
            return False
        self._info.value = error
        if self._match is not None:
            self._info.match(self._match)
        if self._check is not None and not self._check(error):
            raise AssertionError("the check of the exception did not return True")
        return True


class Recorder:
    def __enter__(self) -> Any:
        import warnings

        self._catcher = warnings.catch_warnings(record=True)
        self.list: Any = self._catcher.__enter__()
        warnings.simplefilter("always")
        return self

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        self._catcher.__exit__(kind, error, traceback)

    def __len__(self) -> int:
        return len(self.list)

    def __iter__(self) -> Any:
        return iter(self.list)

    def __getitem__(self, at: int) -> Any:
        return self.list[at]

    def clear(self) -> None:
        self.list.clear()


class Warns(Recorder):
    def __init__(self, expected: Any, match: Any) -> None:
        _require_classes(expected, Warning)
        self._expected, self._match = expected, match

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        super().__exit__(kind, error, traceback)
        if error is not None and not isinstance(error, Exception):
            return
        for each in self.list:
            if issubclass(each.category, self._expected):
                if self._match is None or _matches(self._match, str(each.message)):
                    return
        if any([issubclass(category, self._expected) for category in _OF_CPYTHON]):
            not_modelled("whether CPython itself gives the warning that is expected")
        raise Failed("DID NOT WARN")
