"""What a test file uses of pytest. The runner is in _testing."""

from __future__ import annotations

from _pinaka.native.core import not_modelled
from _testing import run, unwrapped
from _testing.expecting import ExceptionInfo, Raises, Warns
from _testing.fixtures import Fixture, defined
from _testing.marks import Failed, Mark, Row, Skipped, XFailed

from ._approx import approx

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

__all__ = ["ExceptionInfo", "approx"]


# pinaka: complete
class _Marks:
    def __getattr__(self, name: str) -> Mark:
        if name.startswith("_"):
            raise AttributeError(name)
        return Mark(name, (), {})


mark = _Marks()


def param(*values: object, marks: object = (), id: object = None) -> Row:
    return Row(values, marks)


def fixture(
    fixture_function: Any = None,
    *,
    scope: object = "function",
    params: object = None,
    autouse: object = False,
    ids: object = None,
    name: str | None = None,
) -> Any:
    def define(function: Any) -> Fixture:
        if isinstance(function, staticmethod | classmethod):
            not_modelled("a fixture that is a static method or a class method")
        attribute = unwrapped(function).__name__
        made = Fixture(function, scope, params, autouse, name or attribute)
        made.attribute = attribute
        defined.append(made)
        return made

    return define if fixture_function is None else define(fixture_function)


def _ending(error: type[BaseException]) -> Any:
    def end(reason: str = "", pytrace: bool = True, *, allow_module_level: bool = False) -> NoReturn:
        if error is not Failed and not run.has_begun and not allow_module_level:
            not_modelled("skipping outside a test")
        raise error(reason)

    end.Exception = error  # type: ignore[attr-defined]
    return end


skip, fail, xfail = _ending(Skipped), _ending(Failed), _ending(XFailed)


def importorskip(modname: str, minversion: object = None, reason: object = None, *, exc_type: object = None) -> Any:
    from importlib import import_module

    if minversion is not None:
        not_modelled("importorskip with a version")
    return import_module(modname)


def raises(expected_exception: Any, *args: Any, **keywords: Any) -> Any:
    if not args:
        return _raises(expected_exception, **keywords)
    with Raises(expected_exception, None, None) as info:
        args[0](*args[1:], **keywords)
    return info


def _raises(expected: Any, match: object = None, check: object = None) -> Raises:
    return Raises(expected, match, check)


def warns(expected_warning: Any = Warning, *args: Any, match: object = None, **keywords: object) -> Any:
    if not args:
        return Warns(expected_warning, match)
    if match is not None:
        not_modelled("pytest.warns with both a function and a pattern")
    with Warns(expected_warning, None):
        return args[0](*args[1:], **keywords)


def deprecated_call(*args: Any, **keywords: Any) -> Any:
    return warns((DeprecationWarning, PendingDeprecationWarning, FutureWarning), *args, **keywords)
