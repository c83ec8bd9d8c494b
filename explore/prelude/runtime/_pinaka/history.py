"""The calls that come before an entry point's. explore/internal/history decides which."""

from collections.abc import Callable
from typing import Any

from _pinaka.contracts import holds, symbolic_inputs
from _pinaka.native.core import assume, nondet, not_modelled, own_field

Make = Callable[[int], Any]
# A function of the object and its arguments, what makes those, their number, what tells whether an error
# may be due to how it is called, and what reveals and hides the fields that a proof does not follow.
Step = tuple[Callable[..., Any], Make, int, Callable[[Exception], bool], Callable[[Any], None], Callable[[Any], None]]
Pick = Callable[[], Step | None]
# The names of a table and of the list of its keys, what makes any key, and what links the two.
Twins = tuple[str, str, Callable[[], Any], Callable[[Any, Any], None]]
# The constructor, any other step, the stated invariants, what havocs and releases the object, and its twins.
Life = tuple[Step, Pick, tuple[Any, ...], Callable[[Any], None], Callable[[Any], None], Twins | None]
Begin = Callable[[tuple[Any, ...], int], Life | None]


def perform(function: Callable[..., Any], subject: object, make: Make, count: int) -> Any:
    return function(subject, *symbolic_inputs(make, count))


def act_on(resident: object, function: Callable[..., Any], subject: object, *arguments: object) -> None:
    function(resident, *arguments)


def make_for(
    adopt: Callable[[Any, Any], None], function: Callable[..., Any], subject: object, *arguments: object
) -> None:
    adopt(subject, function(subject, *arguments))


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


def _agree(subject: object, twins: Twins, key: object) -> bool:
    """Tells whether the list has a key once if the table has it, and else not at all."""
    table, order = own_field(subject, twins[0]), list(own_field(subject, twins[1]))
    if key not in table:
        return key not in order
    return key in order and key not in order[order.index(key) + 1 :]


def _assume_twins(subject: object, twins: Twins, keys: tuple[Any, ...]) -> None:
    """That the lengths agree needs no proof of its own."""
    assume(len(own_field(subject, twins[0])) == len(own_field(subject, twins[1])))
    for key in keys:
        assume(_agree(subject, twins, key))


def _attempt(subject: object, step: Step, twins: Twins | None = None, is_new: bool = False) -> None:
    """A caller may catch any exception and go on with what is left, unless the call is that of the constructor."""
    function, make, count, misfits, reveal, hide = step
    returned = False
    arguments = symbolic_inputs(make, count)
    key = twins[2]() if twins else None
    if twins and not is_new:
        _assume_twins(subject, twins, (key,))
    reveal(subject)
    try:
        function(subject, *arguments)
        returned = True
    except (TypeError, AttributeError, NameError) as error:
        if misfits(error):
            not_modelled("an earlier call that may fail for a guessed type, or for how it is made,")
    except BaseException:
        pass
    assume(returned or not is_new)
    hide(subject)
    if twins and not _agree(subject, twins, key):
        not_modelled("a list that has other keys than its table")


def any_calls(self: object, pick: Pick) -> None:
    """The invariant of this loop is that of the object, or of the module."""
    while True:
        step = pick()
        if step is None:
            return
        _attempt(self, step)


def _release(lived: list[tuple[Any, Life]], values: tuple[Any, ...]) -> None:
    for value, life in lived:
        if twins := life[5]:
            kind = type(twins[2]())
            twins[3](own_field(value, twins[0]), own_field(value, twins[1]))
            _assume_twins(value, twins, tuple([other for other in values if type(other) is kind]))
        life[4](value)


def live_through(shared: Pick | None, begin: Begin, values: tuple[Any, ...]) -> None:
    if shared is not None:
        any_calls(None, shared)
    lived = []
    for at in range(len(values)):
        life = begin(values, at)
        if life is not None:
            _attempt(values[at], life[0], None, True)
            any_calls(values[at], life[1])
            lived.append((values[at], life))
    _release(lived, values)


def live_alone(born: Callable[[], tuple[Any, Life]], observe: Callable[[Any], None]) -> None:
    """Shows every state that an object can be in."""
    subject, life = born()
    _attempt(subject, life[0], None, True)
    any_calls(subject, life[1])
    observe(subject)


def keep_invariant(born: Callable[[], tuple[Any, Life]], holds_of: Callable[[Any], bool]) -> None:
    """Is cut unless the constructor sets an invariant up, and each step keeps it."""
    subject, (construct, pick, _, havoc, _, _) = born()
    _attempt(subject, construct, None, True)
    step = pick()
    if step is not None:
        havoc(subject)
        assume(holds_of(subject))
        _attempt(subject, step)
    if not holds_of(subject):
        not_modelled("an invariant that is not inductive")


def _require(invariants: tuple[Any, ...], subject: object) -> None:
    """Ends a path that is there only to show that a step keeps the invariants."""
    for invariant in invariants:
        if not holds(invariant, (subject,)):
            not_modelled("a stated invariant that is not inductive")
    assume(False)


def live_by_induction(shared: None, begin: Begin, values: tuple[Any, ...]) -> None:
    """Has a path for the constructor, one for each step, and one that goes on under the invariants."""
    lived = []
    for at in range(len(values)):
        life = begin(values, at)
        if life is None:
            continue
        construct, pick, invariants, havoc, _, twins = life
        invariants += tuple(getattr(type(values[at]), "__stated__", ()))
        if nondet(bool):
            _attempt(values[at], construct, twins, True)
            _require(invariants, values[at])
        _attempt(values[at], construct, None, True)
        havoc(values[at])
        for invariant in invariants:
            assume(holds(invariant, (values[at],)))
        step = pick()
        if step is not None:
            _attempt(values[at], step, twins)
            _require(invariants, values[at])
        lived.append((values[at], life))
    _release(lived, values)
