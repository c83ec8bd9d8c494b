"""The calls that come before an entry point's. explore/internal/history decides which."""

from collections.abc import Callable
from typing import Any

from _pinaka.contracts import holds, symbolic_inputs
from _pinaka.native.core import assume, nondet, not_modelled

Make = Callable[[int], Any]
# A function of the object and its arguments, what makes those, their number, whether their types are
# guessed, and what reveals and hides the fields that a proof does not follow.
Step = tuple[Callable[..., Any], Make, int, bool, Callable[[Any], None], Callable[[Any], None]]
Pick = Callable[[], Step | None]
# The constructor, any other step, the stated invariants, and what havocs and releases the object.
Life = tuple[Step, Pick, tuple[Any, ...], Callable[[Any], None], Callable[[Any], None]]
Begin = Callable[[tuple[Any, ...], int], Life | None]


def perform(function: Callable[..., Any], subject: object, make: Make, count: int) -> Any:
    return function(subject, *symbolic_inputs(make, count))


def expect_raising(cls: type[BaseException], call: Callable[[], object]) -> None:
    try:
        call()
    except cls:
        return
    assume(False)


def prepared_inputs(prepare: Callable[[tuple[Any, ...]], None], make: Make, count: int) -> tuple[Any, ...]:
    values = symbolic_inputs(make, count)
    prepare(values)
    return values


def _attempt(subject: object, step: Step) -> bool:
    """Tells whether the call has returned. Its caller may catch any exception, and go on with what is left."""
    function, make, count, is_guessed, reveal, hide = step
    returned = False
    reveal(subject)
    try:
        perform(function, subject, make, count)
        returned = True
    except (TypeError, AttributeError):
        if is_guessed:
            not_modelled("an earlier call that may fail for a guessed type")
    except BaseException:
        pass
    hide(subject)
    return returned


def any_calls(self: object, pick: Pick) -> None:
    """The invariant of this loop is that of the object, or of the module."""
    while True:
        step = pick()
        if step is None:
            return
        _attempt(self, step)


def _release(lived: list[tuple[Any, Life]]) -> None:
    for value, life in lived:
        life[4](value)


def live_through(shared: Pick | None, begin: Begin, values: tuple[Any, ...]) -> None:
    if shared is not None:
        any_calls(None, shared)
    lived = []
    for at in range(len(values)):
        life = begin(values, at)
        if life is not None:
            assume(_attempt(values[at], life[0]))
            any_calls(values[at], life[1])
            lived.append((values[at], life))
    _release(lived)


def _require(invariants: tuple[Any, ...], subject: object) -> None:
    """Ends a path that is there only to show that a step keeps the invariants."""
    for invariant in invariants:
        if not holds(invariant, (subject,)):
            not_modelled("a stated invariant that is not inductive")
    assume(False)


def live_as_stated(shared: None, begin: Begin, values: tuple[Any, ...]) -> None:
    """Has a path for the constructor, one for each step, and one that goes on under the invariants."""
    lived = []
    for at in range(len(values)):
        life = begin(values, at)
        if life is None:
            continue
        construct, pick, invariants, havoc, _ = life
        invariants += tuple(getattr(type(values[at]), "__stated__", ()))
        if nondet(bool):
            assume(_attempt(values[at], construct))
            _require(invariants, values[at])
        havoc(values[at])
        for invariant in invariants:
            assume(holds(invariant, (values[at],)))
        step = pick()
        if step is not None:
            _attempt(values[at], step)
            _require(invariants, values[at])
        lived.append((values[at], life))
    _release(lived)
