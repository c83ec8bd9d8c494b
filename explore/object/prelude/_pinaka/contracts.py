"""Calling an entry point under its contract."""

from collections.abc import Callable
from typing import Any

from _pinaka.imports import import_module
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
    not_modelled,
    note,
)

Clause = Callable[..., object]
Gather = Callable[[Any, int], tuple[Any, ...]]


class Snapshot:
    """`__old__`: the arguments as they were on entry."""


def _holds(clause: Clause, values: tuple[Any, ...]) -> bool:
    try:
        return bool(call_bound(clause, values))
    except Exception:
        return False


def call_requiring(function: object, values: tuple[Any, ...], pres: tuple[Clause, ...]) -> Any:
    for pre in pres:
        if not _holds(pre, values):
            break_contract("Precondition", pre)
    return call_bound(function, values)


def call_assuming(function: object, values: tuple[Any, ...], pres: tuple[Clause, ...]) -> Any:
    for pre in pres:
        assume(_holds(pre, values))
    return call_bound(function, values)


def assume_all(pres: tuple[Clause, ...], values: tuple[Any, ...]) -> None:
    for pre in pres:
        assume(_admits(pre, values))
    enter_body()


def _admits(pre: Clause, values: tuple[Any, ...]) -> bool:
    """A misspelt name must not narrow the inputs."""
    try:
        return bool(call_bound(pre, values))
    except NameError:
        not_modelled("a precondition that raises NameError")
    except Exception:
        note("an input on which a precondition raises does not meet it")
    return False


def require_all(posts: tuple[Clause, ...], values: tuple[Any, ...]) -> None:
    for post in posts:
        if not _holds(post, values):
            break_contract("Postcondition", post)


def return_assuming(result: object, posts: tuple[Clause, ...], values: tuple[Any, ...]) -> object:
    """Stands in for a recursive call that a proof has summarised, as `raise_again` does."""
    for post in posts:
        assume(_holds(post, values + (result, result, None)))
    return result


def raise_again(error: BaseException) -> None:
    raise error


def assume_truth(condition: object) -> None:
    assume(bool(condition))


def apply(function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
    return function(*args)


def call_to_end(call: Callable[[], Any]) -> Any:
    result = call()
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


def run_function(
    call: Callable[[tuple[Any, ...]], Any],
    names: tuple[str, ...],
    fixed: tuple[Any, ...],
    gather: Gather,
    source: object,
    pres: tuple[Clause, ...],
    posts: tuple[Clause, ...],
    uses_old: bool,
    raises: Callable[[], tuple[type, ...]] | None,
) -> Any:
    """Gives what the call returns; of a generator, the list of what it yields."""
    values = _values(fixed, gather, source)
    assume_all(pres, values)
    old = _snapshot(names, values) if uses_old else None
    try:
        result = outcome = call(values)
        if is_generator(result):
            outcome = list(result)
    except BaseException as error:
        if _is_clean_exit(error):
            excuse(error)
        elif raises is not None and is_deliberate(error) and not isinstance(error, raises()):
            forbid(error)
        raise
    if posts:
        if is_generator(result):
            note("a postcondition sees the generator after it has run to its end")
        require_all(posts, values + (result, result, old))
    return outcome


def run_script(
    script: tuple[object, Callable[[], None]],
    names: tuple[str, ...],
    fixed: tuple[Any, ...],
    gather: Gather,
    source: object,
    pres: tuple[Clause, ...],
    posts: tuple[Clause, ...],
    uses_old: bool,
    raises: object,
) -> None:
    module, body = script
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
            raise
    require_all(posts, (None, None, old))


def _snapshot(names: tuple[str, ...], values: tuple[Any, ...]) -> Snapshot:
    old = Snapshot()
    copies = import_module("copy", 0).deepcopy(values)
    for at in range(len(names)):
        setattr(old, names[at], copies[at])
    return old
