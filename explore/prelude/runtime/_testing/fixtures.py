"""Finds the fixtures that a test can see, sets them up and tears them down."""

from __future__ import annotations

from _pinaka.native.core import is_opaque, lookup, not_modelled
from _pinaka.native.imports import module_attribute

from . import required, unwrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_SCOPES = ("session", "package", "module", "class", "function")
_GENERATOR, _ASYNCHRONOUS = 0x20, 0x280  # in co_flags


# pinaka: complete
class Fixture:
    def __init__(self, function: Any, scope: Any, params: Any, autouse: object, name: str) -> None:
        self.function, self.scope, self.params, self.autouse, self.name = function, scope, params, autouse, name
        self.attribute = ""  # under which its def binds it; one of ours has none, and takes only the request

    def __call__(self, *args: object, **keywords: object) -> None:
        not_modelled("calling a fixture")


# Every fixture that has been defined. To look for them among a module's globals would read state that may have changed.
defined: list[Fixture] = []


def member(holder: Any, name: str) -> Any:
    """Returns an attribute of a module or a class, or None."""
    if isinstance(holder, type):
        found = getattr(holder, name, None)
    else:
        found = (module_attribute(holder, name) or (None,))[0]
    if is_opaque(found):
        not_modelled(f"a test that needs {name}, whose value is not known,")
    return found


class Definition:
    """A fixture as a test sees it. One of a class has the instance that it is called on."""

    def __init__(self, fixture: Fixture, instance: tuple[object, ...]) -> None:
        self.fixture, self.instance = fixture, instance
        self.needs = required(fixture.function)[len(instance) :] if fixture.attribute else ["request"]
        self.result: tuple[object, ...] = ()
        self.has_begun = False


# pinaka: complete
class Request:
    """pytest's `request`."""

    def __init__(self, fixtures: Fixtures, name: str | None) -> None:
        self._fixtures, self.fixturename = fixtures, name
        if name in fixtures.params:
            self.param = fixtures.params[name]

    def getfixturevalue(self, argname: str) -> Any:
        return self._fixtures.value(argname)

    def addfinalizer(self, finalizer: Callable[[], object]) -> None:
        self._fixtures.finalizers.append(finalizer)

    def __getattr__(self, name: str) -> Any:
        if name == "param" and self._fixtures.serves_test:
            raise AttributeError("the fixture has no parameter")
        not_modelled("request." + name)


class Fixtures:
    """Those of one run."""

    def __init__(self) -> None:
        self.visible: dict[str, list[Definition]] = {}  # the last of a name overrides the others
        self.unasked: list[str] = []
        self.serves_test = True  # else a fixture is checked apart from the tests that give it parameters
        self.given: dict[str, object] = {}  # by a parametrize mark, in place of any fixture
        self.params: dict[Any, object] = {}
        self.finalizers: list[Callable[[], object]] = []

    def add(self, fixture: Fixture, instance: tuple[object, ...] = ()) -> None:
        self.visible.setdefault(fixture.name, []).append(Definition(fixture, instance))
        if fixture.autouse:
            self.unasked.append(fixture.name)

    def add_all(self, holder: Any, instance: tuple[object, ...] = ()) -> None:
        for name in sorted({fixture.attribute: None for fixture in defined}):
            found = member(holder, name)
            if type(found.__func__ if type(found).__name__ == "method" else found) is not Fixture:
                continue
            if instance and lookup(holder, name) is not found:
                not_modelled("a fixture that is a static method or a class method")
            self.add(found, (holder(),) if instance and found.scope != "function" else instance)

    def require_unasked(self) -> None:
        """An autouse fixture may be bound to another name than that of its def, where it has not been looked for."""
        for fixture in defined:
            owner = unwrapped(fixture.function).__qualname__.rpartition(".")[0]
            if fixture.autouse and fixture.name not in self.unasked and (not owner or owner.endswith("<locals>")):
                not_modelled(f"whether the autouse fixture {fixture.name} is run")

    def chain(self, name: str) -> list[Definition]:
        """Lists the fixture of a name, and those that it overrides and asks for."""
        found: list[Definition] = []
        for definition in [] if name in self.given else self.visible.get(name, [])[::-1]:
            if not found or name in found[-1].needs:
                found.append(definition)
        return found

    def closure(self, names: list[str]) -> list[str]:
        """Adds what the fixtures of these names ask for, in the order in which all are set up."""
        found: list[str] = []

        def visit(name: str) -> None:
            if name not in found:
                found.append(name)
                for definition in self.chain(name):
                    for need in definition.needs:
                        visit(need)

        for name in self.unasked + names:
            visit(name)
        return sorted(found, key=lambda name: _SCOPES.index(self.scope(name)))

    def scope(self, name: str) -> str:
        chain = self.chain(name)
        scope: str = chain[0].fixture.scope if chain else "function"
        if scope not in _SCOPES:
            not_modelled("a fixture whose scope is computed")
        return scope

    def value(self, name: str, asker: Definition | None = None) -> Any:
        if name in self.given:
            return self.given[name]
        if name == "request":
            return Request(self, asker.fixture.name if asker else None)
        if name not in self.visible:
            from .standard_fixtures import standard_fixture

            self.add(standard_fixture(name))
        candidates = self.visible[name]
        if asker is not None and asker in candidates:
            candidates = candidates[: candidates.index(asker)]
        if not candidates or (candidates[-1].has_begun and not candidates[-1].result):
            not_modelled(f"the fixture {name}, which asks for itself,")
        definition = candidates[-1]
        if asker is not None and _SCOPES.index(asker.fixture.scope) < _SCOPES.index(definition.fixture.scope):
            not_modelled(f"a fixture that outlives the fixture {name}, which it asks for,")
        if not definition.has_begun:
            definition.has_begun = True
            definition.result = (self._set_up(definition),)
        return definition.result[0]

    def _set_up(self, definition: Definition) -> Any:
        fixture = definition.fixture
        if not fixture.attribute:
            return fixture.function(self.value("request", definition))
        flags = unwrapped(fixture.function).__code__.co_flags
        if flags & _ASYNCHRONOUS:
            not_modelled("an asynchronous fixture")
        made = fixture.function(
            *definition.instance, **{need: self.value(need, definition) for need in definition.needs}
        )
        if not flags & _GENERATOR:
            return made
        for value in made:
            self.finalizers.append(lambda: _finish(made))
            return value
        raise ValueError(f"{fixture.name} did not yield a value")

    def tear_down(self) -> None:
        if self.finalizers:
            try:
                self.finalizers.pop()()
            finally:
                self.tear_down()


def _finish(generator: Any) -> None:
    for _ in generator:
        not_modelled("a fixture that yields twice")
