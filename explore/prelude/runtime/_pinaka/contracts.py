"""Calling an entry point under its contract."""

from collections.abc import Callable
from typing import Any

from _pinaka.coroutines import as_coroutine, is_coroutine, run_coroutine, runs_asynchronously
from _pinaka.guards import broken_by, expect_entry, guards_of, is_admitted
from _pinaka.imports import import_module
from _pinaka.native.classes import set_own_field
from _pinaka.native.contracts import report_as
from _pinaka.native.core import (
    MISSING,
    advance,
    assume,
    break_contract,
    call_bound,
    enter_body,
    excuse,
    forbid,
    is_deliberate,
    is_generator,
    is_opaque,
    lookup,
    not_modelled,
    note,
)
from _pinaka.native.text import is_rough
from _pinaka.native.unseen import is_made_up

Clause = Callable[..., object]
Gather = Callable[[Any, int], tuple[Any, ...]]
# Those of the module, what gives those of self's class, whether the call makes self, and what reports one.
Invariants = tuple[tuple[Clause, ...], Callable[[Any], tuple[Clause, ...]] | None, bool, Callable[[Clause], None]]


class Snapshot:
    """`__old__`: the arguments as they were on entry."""


def holds(clause: Clause, values: tuple[Any, ...]) -> bool:
    try:
        return bool(call_bound(clause, values))
    except RecursionError:  # a clause runs as deep as the call that it is about
        raise
    except NameError:
        not_modelled("a condition that raises NameError")
    except Exception:
        return False


def call_requiring(function: object, values: tuple[Any, ...], pres: tuple[Clause, ...]) -> Any:
    for pre in pres:
        if not holds(pre, values):
            break_contract("Precondition", pre)
    return call_bound(function, values)


def call_assuming(function: object, values: tuple[Any, ...], pres: tuple[Clause, ...]) -> Any:
    for pre in pres:
        assume(holds(pre, values))
    return call_bound(function, values)


def assume_all(pres: tuple[Clause, ...], values: tuple[Any, ...], wider: tuple[Clause, ...] = ()) -> None:
    """An override must admit whatever meets the wider precondition of the method that it overrides."""
    for pre in pres:
        if not wider:
            assume(_admits(pre, values))
        elif not _admits(pre, values):
            assume_all(wider, values)
            break_contract("Precondition", pre)
    enter_body(values)


def _admits(pre: Clause, values: tuple[Any, ...]) -> bool:
    return is_admitted(call_bound, pre, values)


def require_all(posts: tuple[Clause, ...], values: tuple[Any, ...]) -> None:
    for post in posts:
        if not holds(post, values):
            break_contract("Postcondition", post)


def return_assuming(result: object, posts: tuple[Clause, ...], values: tuple[Any, ...]) -> object:
    """Stands in for a recursive call that a proof has summarised, as `raise_again` does."""
    for post in posts:
        assume(holds(post, values + (result, result, None)))
    return result


def raise_again(error: BaseException) -> None:
    raise error


def assume_truth(condition: object) -> None:
    assume(bool(condition))


def apply(function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
    return function(*args)


def call_to_end(call: Callable[[], Any]) -> Any:
    result = call()
    if is_coroutine(result):
        return run_coroutine(result)
    if runs_asynchronously(result):
        return run_coroutine(as_coroutine(result))
    return list(result) if is_generator(result) else result


def symbolic_inputs(make: Callable[[int], Any], count: int) -> tuple[Any, ...]:
    return tuple([make(at) for at in range(count)])


def given_inputs(evaluate: Callable[[], tuple[Any, ...]], count: int) -> tuple[Any, ...]:
    """An input that cannot be built is no input."""
    try:
        return evaluate()
    except BaseException:
        assume(False)
        raise


def _values(fixed: tuple[Any, ...], gather: Gather, source: object) -> tuple[Any, ...]:
    inputs = iter(gather(source, len([value for value in fixed if value is MISSING])))
    return tuple([advance(inputs) if value is MISSING else value for value in fixed])


def _is_clean_exit(error: BaseException) -> bool:
    if not isinstance(error, SystemExit):
        return False
    return error.code is None or (isinstance(error.code, int) and error.code == 0)


def _is_manager(value: object) -> bool:
    return not is_made_up(value) and lookup(type(value), "__runs_generator__") is not MISSING


def enter_and_leave(call: Callable[[tuple[Any, ...]], Any], values: tuple[Any, ...]) -> tuple[Any, Any]:
    manager = call(values)
    if not _is_manager(manager):
        not_modelled("a decorator that replaces a context manager")
    return manager.__enter__(), manager.__exit__(None, None, None)


def call_async(call: Callable[[tuple[Any, ...]], Any], values: tuple[Any, ...]) -> Any:
    """A body that has not run is no ground for a verdict."""
    result = call(values)
    if not is_coroutine(result) and not runs_asynchronously(result):
        not_modelled("running an async function that a decorator hides")
    return result


def keeps_promises(function: object, *values: object) -> bool:
    """Takes what a docstring's postcondition does. A proof by contract tries to show it of each recursive call."""
    for guard in guards_of(function):
        if not guard.is_kept(values[:-3], values[-2]):
            return False
    return True


def _expect_override(name: str, instance: object) -> None:
    member = lookup(type(instance), name)
    function = member.fget if isinstance(member, property) else member
    assume(not getattr(function, "__isabstractmethod__", False))
    expect_entry((function,))


def call_override(name: str, instance: object, /, *args: object, **keywords: object) -> Any:
    _expect_override(name, instance)
    return getattr(instance, name)(*args, **keywords)


def read_override(name: str, instance: object) -> Any:
    _expect_override(name, instance)
    return getattr(instance, name)


def _lists(clauses: tuple[Clause, ...], error: BaseException, is_prose: bool) -> bool:
    """A broken assert or contract stays a failure under a list that names only a base of AssertionError."""
    for clause in clauses:
        try:
            classes: Any = clause()
        except (NameError, AttributeError):
            classes = (None,)
        for cls in classes:
            if not is_opaque(cls) and isinstance(cls, type):
                if isinstance(error, cls) and (
                    issubclass(cls, AssertionError) or not isinstance(error, AssertionError)
                ):
                    return True
            elif not is_prose:
                not_modelled("a `raises:` that lists what is no known class")
    return False


def _report_if_broken(error: BaseException) -> None:
    """The error of icontract or deal is reported as a docstring's clause would be."""
    broken = broken_by(error)
    if broken is not MISSING:
        error.args = (broken[1],)
        set_own_field(error, "__broken__", None)
        report_as(broken[0], error)


def _due(invariants: Invariants, values: tuple[Any, ...]) -> tuple[tuple[Clause, tuple[Any, ...]], ...]:
    """A method is not to blame for an invariant that is broken already, as an earlier one has failed then."""
    of_module, of_class, is_new, _ = invariants
    due: list[tuple[Clause, tuple[Any, ...]]] = [(clause, ()) for clause in of_module]
    if of_class is None:
        return tuple(due)
    clauses = of_class(values[0])
    for clause in () if is_new else clauses:
        if not holds(clause, values[:1]):
            return tuple(due)
    return tuple(due + [(clause, values[:1]) for clause in clauses])


def _require_invariants(invariants: Invariants, due: tuple[tuple[Clause, tuple[Any, ...]], ...]) -> None:
    for clause, values in due:
        if not holds(clause, values):
            invariants[3](clause)


def run_function(
    names: tuple[str, ...],
    fixed: tuple[Any, ...],
    gather: Gather,
    source: object,
    pres: tuple[Clause, ...],
    posts: tuple[Clause, ...],
    uses_old: bool,
    call: Callable[[tuple[Any, ...]], Any],
    wider: tuple[Clause, ...],
    guarded: tuple[Any, ...],
    raises: tuple[Clause, ...],
    documented: tuple[Clause, ...],
    is_test: bool,
    is_manager: bool,
    invariants: Invariants | None,
) -> Any:
    """Gives what the call, or its coroutine, returns; of a generator, the list of what it yields."""
    values = _values(fixed, gather, source)
    assume_all(pres, values, wider)
    old = _snapshot(names, values) if uses_old else None
    due = _due(invariants, values) if invariants else ()
    if guarded:
        expect_entry(guarded)
    try:
        result = outcome = call(values)
        yields = is_generator(result)
        if yields and not posts and is_rough():
            for _ in result:  # A proof has no use for the items.
                pass
        elif yields:
            outcome = list(result)
        elif is_coroutine(result):
            result = outcome = run_coroutine(result)
        elif runs_asynchronously(result):
            if posts:
                not_modelled("a postcondition of an asynchronous generator")
            outcome = run_coroutine(as_coroutine(result))
        elif is_manager:
            result = result[0]
        elif guarded and _is_manager(result):
            not_modelled("running a context manager that a decorator hides")
    except BaseException as error:
        if is_test:
            forbid(error)
        elif _is_clean_exit(error):
            excuse(error)
        elif raises or (documented and not is_deliberate(error)):
            if _lists(documented, error, True) or _lists(raises, error, False):
                excuse(error)
            else:
                forbid(error)
        if not is_deliberate(error):
            _report_if_broken(error)
        elif invariants and not invariants[2]:
            _require_invariants(invariants, due)
        raise
    if invariants:
        _require_invariants(invariants, due)
    if posts and yields:
        note("the generator is run to its end, and each postcondition gets a new one of the same items")
        for post in posts:
            again = (item for item in outcome)
            require_all((post,), values + (again, again, old))
    elif posts:
        require_all(posts, values + (result, result, old))
    return outcome


def run_script(
    names: tuple[str, ...],
    fixed: tuple[Any, ...],
    gather: Gather,
    source: object,
    pres: tuple[Clause, ...],
    posts: tuple[Clause, ...],
    uses_old: bool,
    module: object,
    body: Callable[[], None],
) -> None:
    values = _values(fixed, gather, source)
    for at in range(len(names)):
        setattr(module, names[at], values[at])
    assume_all(pres, ())
    old = _snapshot(names, values) if uses_old else None
    try:
        body()
    except BaseException as error:
        if not _is_clean_exit(error):
            forbid(error)
            _report_if_broken(error)
            raise
    require_all(posts, (None, None, old))


def _snapshot(names: tuple[str, ...], values: tuple[Any, ...]) -> Snapshot:
    old = Snapshot()
    copies = import_module("copy", 0)._snapshot(values)
    for at in range(len(names)):
        setattr(old, names[at], copies[at])
    return old
