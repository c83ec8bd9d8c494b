"""The functions that run around a test because of their names, as fixtures."""

from __future__ import annotations

from _pinaka.native.core import not_modelled

from . import derives, parameters
from .assertions import simplify
from .fixtures import Fixture, Fixtures, member

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def is_unit_test(cls: type) -> bool:
    return derives(cls, "unittest.case", "TestCase")


def _call(function: Any, subject: object) -> None:
    """The subject goes only to a function that takes it."""
    is_bound = type(function).__name__ == "method"
    if len(parameters(function.__func__ if is_bound else function)) > is_bound:
        function(subject)
    else:
        function()


def _add_pair(fixtures: Fixtures, scope: str, before: Any, after: Any, subject: object) -> None:
    before, after = [None if type(function) is Fixture else function for function in (before, after)]

    def set_up(request: Any) -> None:
        if before is not None:
            _call(before, subject)
        if after is not None:
            request.addfinalizer(lambda: _call(after, subject))

    if before is not None or after is not None:
        fixtures.add(Fixture(set_up, scope, None, True, f"setup {len(fixtures.visible)}"))


def add_for_module(fixtures: Fixtures, module: object, function: object) -> None:
    before = member(module, "setUpModule") or member(module, "setup_module")
    _add_pair(fixtures, "module", before, member(module, "tearDownModule") or member(module, "teardown_module"), module)
    if function is not None:
        _add_pair(fixtures, "function", member(module, "setup_function"), member(module, "teardown_function"), function)


def add_for_class(fixtures: Fixtures, instance: Any, method: object) -> None:
    cls = type(instance)
    if is_unit_test(cls):
        fixtures.add(Fixture(lambda request: _set_up_class(cls, request), "class", None, True, "setUpClass"))
    _add_pair(fixtures, "class", member(cls, "setup_class"), member(cls, "teardown_class"), cls)
    before, after = getattr(instance, "setup_method", None), getattr(instance, "teardown_method", None)
    _add_pair(fixtures, "function", before, after, method)


def _clean_up(cleanups: list[Any]) -> None:
    while cleanups:
        function, args, keywords = cleanups.pop()
        function(*args, **keywords)


def _set_up_class(cls: Any, request: Any) -> None:
    request.addfinalizer(lambda: _clean_up(getattr(cls, "_class_cleanups", [])))
    cls.setUpClass()
    request.addfinalizer(cls.tearDownClass)


def set_up_case(fixtures: Fixtures, case: Any) -> None:
    """Does what TestCase.run does before the test, and has the rest done after it."""
    for name in ("run", "__call__", "_callSetUp", "_callTestMethod"):
        if getattr(type(case), name).__module__ != "unittest.case":
            not_modelled(f"a TestCase with its own {name}")
    simplify(case)
    fixtures.finalizers.append(lambda: _clean_up(case._cleanups))
    case.setUp()
    fixtures.finalizers.append(case.tearDown)
