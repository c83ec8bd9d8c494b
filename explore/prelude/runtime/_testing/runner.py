"""Runs one case of a test as pytest would."""

from __future__ import annotations

from _pinaka.native.core import assume, not_modelled, note
from _pinaka.native.testing import record_for_test

from . import has, is_abstract, pick, required, run, unwrapped, xunit
from .fixtures import Fixture, Fixtures, defined, member
from .marks import Failed, Mark, Row, Skipped, XFailed, listed, marks_of
from .sharing import is_unchanging, require_shared_unchanged, share
from .writing import record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# The hooks that only report, or that run when the tests are over.
_HARMLESS_HOOKS = (
    "addoption assertrepr_compare make_parametrize_id report_header report_teststatus runtest_logreport "
    "sessionfinish terminal_summary unconfigure"
).split()
_COROUTINE, _YIELDS = 0x80, 0x220  # in co_flags


class _Config:
    """As much of pytest's as it takes to register a mark."""

    def addinivalue_line(self, name: str, line: str) -> None:
        if name != "markers":
            not_modelled("changing pytest's setting " + name)


def run_test(
    plan: tuple[Any, ...], modules: tuple[Any, ...], inputs: dict[str, Any], name_of: Callable[[object], str]
) -> None:
    """The modules are the conftest.py files, outermost first, and then the test's. The plan is an entry.TestPlan."""
    name, classes, autouse, hooks = plan
    run.has_begun, run.name_of = True, name_of
    note("no plugin or setting of pytest changes how the test runs")
    note("no other test, case or example has changed the fixtures and the arguments that this one gets")
    for attribute in autouse:
        if not any([fixture.attribute == attribute for fixture in defined]):
            not_modelled(f"the autouse fixture {attribute}, which pytest.fixture has not been seen to make,")
    for at, hook in hooks:
        if hook == "pytest_configure":
            member(modules[at], hook)(_Config())
        elif hook.removeprefix("pytest_") not in _HARMLESS_HOOKS:
            not_modelled("a test under " + hook)
    case = _Case(name, modules, _collected(modules[-1], name, classes))
    try:
        case.run(inputs)
    except Skipped:
        note("what the test skips is left out")
        assume(False)


def _collected(module: object, name: str, paths: tuple[str, ...]) -> list[Any]:
    """Picks a class that runs the method, which is its own or an heir, and returns it after those around it."""
    found: list[list[Any]] = []
    for path in paths:
        holders: list[Any] = [module]
        for part in path.split("."):
            holders.append(member(holders[-1], part))
        if all([_is_collected(cls) for cls in holders[1:]]):
            found.append(holders[1:])
    if paths and not found:
        not_modelled(f"the method {name}, which pytest collects from no class of this file,")
    return found[pick(len(found))] if found else []


def _is_collected(cls: Any) -> bool:
    if (has(cls, "__test__") and not cls.__test__) or is_abstract(cls):
        return False
    return xunit.is_unit_test(cls) or (cls.__name__.startswith("Test") and cls.__init__ is object.__init__)


class _Case:
    def __init__(self, name: str, modules: tuple[Any, ...], classes: list[Any]) -> None:
        self.fixtures = Fixtures()
        self.marks: list[Mark] = []  # the closest first
        self.unit_case: Any = None
        self.choices: list[tuple[list[str], Any, list[Any]]] = []  # the names, their values, and all the rows
        self.test = member((classes or modules)[-1], name)
        for module in modules:
            if module is modules[-1] and type(self.test) is not Fixture:
                xunit.add_for_module(self.fixtures, module, None if classes else self.test)
                self.marks = listed(member(module, "pytestmark") or ())
            self.fixtures.add_all(module)
        callee = name
        for cls in classes:
            self._enter(cls, name, cls is classes[-1])
            callee = f"{cls.__qualname__}({repr(name) if self.unit_case is not None else ''}).{name}"
        self.is_bound = type(self.test).__name__ == "method"
        self.function = self.test.__func__ if self.is_bound else self.test
        self.handle = getattr(self.function, "hypothesis", None)
        if self.handle is not None:
            callee = f"{classes[-1].__qualname__}.{name}" if classes else name
            callee += ".hypothesis.inner_test"
        record_for_test("callee", "", callee)
        if self.handle is not None and self.is_bound:
            record_for_test("argument", required(self.function)[0], classes[-1].__qualname__ + "()")
        self.marks = marks_of(self.function) + self.marks

    def _enter(self, cls: Any, name: str, is_innermost: bool) -> None:
        if member(cls, "pytest_generate_tests") is not None:
            not_modelled("a test under pytest_generate_tests")
        if xunit.is_unit_test(cls):
            instance = self.unit_case = cls(name)
        else:
            instance = cls()
        if is_innermost:
            self.test = getattr(instance, name)
        if type(self.test) is not Fixture:
            xunit.add_for_class(self.fixtures, instance, self.test)
        self.fixtures.add_all(cls, (instance,))
        self.marks = [mark for base in cls.__mro__[:-1] for mark in marks_of(base)] + self.marks
        self._read_unittest_marks(cls)

    def _read_unittest_marks(self, target: object) -> None:
        def is_set(name: str) -> bool:
            return (not isinstance(target, type) or has(target, name)) and getattr(target, name, False)

        if is_set("__unittest_skip__"):
            self.marks.append(Mark("skip", (), {}))
        if is_set("__unittest_expecting_failure__") and self.unit_case is not None:
            self.marks.append(Mark("xfail", (), {"strict": True}))

    def run(self, inputs: dict[str, Any]) -> None:
        self._read_unittest_marks(self.function)
        self.fixtures.serves_test = type(self.test) is not Fixture
        self.fixtures.require_unasked()
        names = self._asked()
        used = [name for mark in self.marks if mark.name == "usefixtures" for name in mark.args]
        parametrized = [name for mark in self.marks[:] if mark.name == "parametrize" for name in self._pick_row(mark)]
        if self.handle is not None and any([name in self.handle.strategies() for name in inputs]):
            not_modelled("--input for a parameter that has a strategy")
        self.fixtures.given.update(inputs)
        closure = self.fixtures.closure(used + names)
        if not all([name in closure or name in inputs for name in parametrized]):
            not_modelled("a parametrize mark for a name that the test does not use")
        for name in closure:
            self._pick_param(name)
        expected = self._read_marks()
        try:
            try:
                self._call(closure, names)
            finally:
                self.fixtures.tear_down()
        except Skipped:
            raise
        except BaseException as error:
            if not isinstance(error, XFailed) and not (expected and _excuses(expected, error)):
                raise
            note("the test is expected to fail, so its failure is none")
        else:
            if expected and expected.kwargs.get("strict"):
                raise Failed("the test passes, although it is strictly expected to fail")

    def _asked(self) -> list[str]:
        """Lists the arguments that pytest supplies."""
        if type(self.test) is Fixture:
            return [self.test.name]
        names = required(self.function)[self.is_bound :]
        if not getattr(self.function, "__test__", True):
            raise Skipped
        if hasattr(self.function, "_is_composite"):
            if len(names) > 1:
                not_modelled("a composite strategy with parameters, apart from its tests,")
            return []
        return [name for name in names if self.handle is None or name not in self.handle.strategies()]

    def _pick_row(self, mark: Mark) -> list[str]:
        names, rows, indirect = _parametrization(*mark.args, **mark.kwargs)
        is_bare = isinstance(names, str) and "," not in names
        if isinstance(names, str):
            names = [name.strip() for name in names.split(",") if name.strip()]
            if len(names) == 1 and not is_bare:
                not_modelled("one name with a comma after it, which versions of pytest read differently,")
        values = self._pick_values(names, rows, is_bare)
        if len(values) != len(names) or self.unit_case is not None:
            not_modelled("a parametrize mark that does not fit its test")
        for name, value in zip(names, values, strict=True):
            if indirect is True or (indirect and name in indirect):
                self.fixtures.params[name] = value
                record("parameter", name, value)
            else:
                self.fixtures.given[name] = value
        return list(names)

    def _pick_values(self, names: Any, rows: Any, is_bare: bool) -> Any:
        rows = list(rows)
        if not rows:
            raise Skipped
        row = rows[pick(len(rows))]
        if type(row) is Row:
            self.marks = listed(row.marks) + self.marks
        values = row.values if type(row) is Row else (row,) if is_bare else row
        self.choices.append((list(names), values, rows))
        return values

    def _pick_param(self, name: str) -> None:
        for definition in self.fixtures.chain(name):
            if definition.fixture.params is not None and name not in self.fixtures.params:
                self.fixtures.params[name] = self._pick_values([name], definition.fixture.params, True)[0]
                record("parameter", name, self.fixtures.params[name])

    def _read_marks(self) -> Mark | None:
        """Skips the test, or returns the mark by which it is expected to fail."""
        expected = None
        for mark in self.marks:
            if mark.name == "skip" or (mark.name == "skipif" and _applies(mark)):
                raise Skipped
            if mark.name == "xfail" and expected is None and _applies(mark):
                expected = mark
            if mark.name == "filterwarnings" and not all([action.startswith("ignore") for action in mark.args]):
                not_modelled("this filter of warnings")
        if expected and not expected.kwargs.get("run", True):
            raise Skipped
        if expected and expected.kwargs.get("strict") and self.handle is not None:
            not_modelled("whether Hypothesis comes upon the failure that is expected")
        return expected

    def _call(self, closure: list[str], names: list[str]) -> None:
        for name in closure:
            self.fixtures.value(name)
        if type(self.test) is Fixture:
            return
        if hasattr(self.function, "_is_composite"):
            self.test().draw()
            return
        arguments = {name: self.fixtures.value(name) for name in names}
        for name in names:
            if name in self.fixtures.given:
                record("argument", name, arguments[name])
            else:
                record_for_test("argument", name, "...")
                if self.handle is not None and self.fixtures.scope(name) == "function":
                    not_modelled(f"the fixture {name}, which all the examples of a test share,")
        if self.unit_case is not None:
            xunit.set_up_case(self.fixtures, self.unit_case)
        flags = unwrapped(self.function).__code__.co_flags
        if flags & _YIELDS or (flags & _COROUTINE and (self.handle is not None or self.unit_case is not None)):
            not_modelled("such a generator or coroutine as a test")
        run.test, run.awaited = self.function, self.handle
        self._share(closure)
        result = self.test(**arguments)
        if flags & _COROUTINE:
            import asyncio

            asyncio.run(result)
        require_shared_unchanged()

    def _share(self, closure: list[str]) -> None:
        """Notes the values that other cases or examples of this test are given too."""
        varying = (self.handle is not None) + sum([len(rows) > 1 for _, _, rows in self.choices])
        for names, values, rows in self.choices:
            for name, value in zip(names, values, strict=False):
                if not is_unchanging(value) and (varying > (len(rows) > 1) or _recurs(value, rows)):
                    share(name, value)
        for name in closure if varying else []:
            if name != "request" and (self.handle is not None or self.fixtures.scope(name) != "function"):
                share("the fixture " + name, self.fixtures.value(name))
        if self.handle is not None and self.is_bound:
            share("self", self.test.__self__)


def _recurs(value: object, rows: list[Any]) -> bool:
    """Whether one object stands in several rows."""
    rows = [row.values if type(row) is Row else row for row in rows]
    return sum([any([value is each for each in (row, *(row if type(row) is tuple else ()))]) for row in rows]) > 1


def _parametrization(
    argnames: Any, argvalues: Any, indirect: Any = False, ids: object = None, scope: object = None
) -> tuple[Any, Any, Any]:
    return argnames, argvalues, indirect


def _applies(mark: Mark) -> bool:
    conditions = (mark.kwargs["condition"],) if "condition" in mark.kwargs else mark.args
    if any([isinstance(condition, str) for condition in conditions]):
        not_modelled("a mark whose condition is a string")
    return not conditions or any(conditions)


def _excuses(mark: Mark, error: BaseException) -> bool:
    return isinstance(error, mark.kwargs.get("raises") or BaseException)
