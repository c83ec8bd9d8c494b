"""Hypothesis. A run of a @given test is one example, drawn from the whole domain of its strategies."""

from __future__ import annotations

from functools import wraps

from _pinaka.native.core import assume as _assume
from _pinaka.native.core import not_modelled
from _testing import parameters, pick, run, unwrapped
from _testing.writing import record

from . import strategies
from .strategies._core import drawn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

infer = ...


class _Handle:
    """A test's attribute `hypothesis`."""

    def __init__(self, test: Any, args: tuple[Any, ...], keywords: dict[str, Any]) -> None:
        self.inner_test, self._args, self._keywords = test, args, keywords

    def strategies(self) -> dict[str, Any]:
        names = [name for name, _ in parameters(self.inner_test)]
        if len(self._args) == 1 and self._args[0] is ...:
            return dict.fromkeys(names, ...)
        found = self.by_name(self._args, self._keywords)
        if not found or not all([is_needed for _, is_needed in parameters(self.inner_test)]):
            not_modelled("@given without strategies, or on a function with defaults,")
        return {name: found[name] for name in names if name in found}

    def by_name(self, args: tuple[Any, ...], keywords: dict[str, Any]) -> dict[str, Any]:
        """Positional arguments fill the parameters from the right."""
        names = [name for name, _ in parameters(self.inner_test)]
        if (args and keywords) or len(args) > len(names) or not all([name in names for name in keywords]):
            not_modelled("@given or @example with arguments that do not fit the test")
        return keywords or dict(zip(names[len(names) - len(args) :], args, strict=True))

    def example(self, outermost: Any) -> tuple[dict[str, Any], Any]:
        """Returns the arguments, and what the test must raise on them, if anything."""
        wanted, phases = self.strategies(), getattr(outermost, "_phases", None)
        explicit = getattr(outermost, "_examples", ()) if phases is None or Phase.explicit in phases else ()
        generates = phases is None or Phase.generate in phases
        _assume(explicit or generates)
        at = pick(len(explicit) + generates)
        if at == len(explicit):
            return {name: drawn(self._resolved(name, strategy)) for name, strategy in wanted.items()}, ()
        values = self.by_name(explicit[at].args, explicit[at].kwargs)
        if sorted(values) != sorted(wanted):
            not_modelled("@example with other arguments than @given")
        return values, explicit[at].raises

    def _resolved(self, name: str, strategy: Any) -> Any:
        if strategy is not ...:
            return strategy
        from .strategies._types import hinted

        return hinted(unwrapped(self.inner_test), name)


def given(*args: Any, **keywords: Any) -> Any:
    def decorate(test: Any) -> Any:
        handle = _Handle(test, args, keywords)

        @wraps(test)
        def wrapper(*own: object, **supplied: object) -> Any:
            if run.awaited is not handle:
                not_modelled("calling a @given test from the program")
            run.awaited = None
            values, expected = handle.example(run.test)
            for name, value in values.items():
                record("generated", name, value)
            try:
                result = test(*own, **supplied, **values)
            except expected:
                return
            if expected:
                raise AssertionError("the example is expected to fail, and passes")
            if result is not None:
                not_modelled("a @given test that returns a value")

        wrapper.hypothesis = handle  # type: ignore[attr-defined]
        return wrapper

    return decorate


class example:
    def __init__(self, *args: object, **kwargs: object) -> None:
        self.args, self.kwargs = args, kwargs
        self.raises: object = ()

    def __call__(self, test: Any) -> Any:
        test._examples = (self, *getattr(test, "_examples", ()))
        return test

    def via(self, whence: str, /) -> example:
        return self

    def xfail(self, condition: bool = True, *, reason: str = "", raises: object = BaseException) -> example:
        self.raises = raises if condition else ()
        return self


# pinaka: complete
class _Names:
    """An enumeration whose members only have to differ."""

    def __init__(self, names: str) -> None:
        self._names = tuple(names.split())

    def __getattr__(self, name: str) -> str:
        if name not in self._names:
            not_modelled("Hypothesis's " + name)
        return name

    def __iter__(self) -> Any:
        return iter(self._names)


Phase = _Names("explicit reuse generate target shrink explain")
Verbosity = _Names("quiet normal verbose debug")
HealthCheck = _Names(
    "data_too_large filter_too_much too_slow large_base_example function_scoped_fixture "
    "differing_executors nested_given"
)


class settings:
    """Only the phases bear on which examples there are."""

    def __init__(self, parent: settings | None = None, *, phases: Any = None, **others: object) -> None:
        self._phases: Any = parent._phases if phases is None and parent is not None else phases

    def __call__(self, test: Any) -> Any:
        test._phases = self._phases
        return test

    @staticmethod
    def register_profile(name: str, parent: settings | None = None, **options: object) -> None:
        pass

    @staticmethod
    def load_profile(name: object) -> None:
        pass


def seed(seed: object) -> Any:
    return lambda test: test


def assume(condition: object) -> bool:
    if not run.has_begun:
        not_modelled("Hypothesis's assume outside a test")
    _assume(condition)
    return True


def reject() -> None:
    assume(False)


def note(value: object) -> None:
    pass


def event(value: object, payload: object = "") -> None:
    pass


def target(observation: float, *, label: str = "") -> float:
    if observation - observation != 0:
        not_modelled("a target that is not finite")
    return observation


__all__ = [
    "HealthCheck", "Phase", "Verbosity", "assume", "event", "example", "given", "infer", "note", "reject", "seed",
    "settings", "strategies", "target",
]  # fmt: skip
