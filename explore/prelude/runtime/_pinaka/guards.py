"""What the models of icontract and deal share.

Their decorators wrap a function in a guard, which checks the contract at each call as the library
does. Only the call of the entry point differs: there the precondition is assumed.
"""

from collections.abc import Callable
from typing import Any

from _pinaka.native.classes import set_own_field
from _pinaka.native.contracts import blame, condition_text
from _pinaka.native.core import assume, not_modelled, note, own_field


def unwrapped(function: Any) -> Any:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return function


def guards_of(function: object) -> tuple[Any, ...]:
    """A class has none, and may have a base whose attributes are not all known."""
    return () if isinstance(function, type) else getattr(function, "__guards__", ())


def install_guard(guard: Any, wrapper: Any) -> None:
    """The def's own function learns of its guard too, as another decorator may hide the wrapper."""
    guard.at_entry = False
    for function in (wrapper, unwrapped(wrapper)):
        function.__guards__ = (*guards_of(function), guard)


def mark_promise(guard: Any) -> None:
    """Tells the machine that a guard checks how the call ends."""
    unwrapped(guard.wrapper).__promises__ = True


def expect_entry(functions: tuple[Any, ...]) -> None:
    """Makes the next call of each function that of the entry point."""
    for function in functions:
        for guard in guards_of(function):
            guard.at_entry = True
            for text in guard.preconditions():
                note("pre: " + text)


def is_admitted(check: Callable[..., object], *args: object) -> bool:
    """Evaluates a precondition of the entry point. A misspelt name must not narrow the inputs."""
    try:
        return bool(check(*args))
    except NameError:
        not_modelled("a precondition that raises NameError")
    except Exception:
        note("an input on which a precondition raises does not meet it")
    return False


def enters(guard: Any, is_met: Callable[[], object]) -> bool:
    """Tells whether this is the call of the entry point, and then assumes the precondition."""
    if not guard.at_entry:
        return False
    guard.at_entry = False
    assume(is_admitted(is_met))
    return True


def violation(error: BaseException, kind: str, condition: object) -> BaseException:
    """Marks a library's own error, so that it is reported as a broken contract if nothing catches it."""
    set_own_field(error, "__broken__", (kind, condition_text(condition)))
    blame(error, condition)
    return error


def broken_by(error: BaseException) -> Any:
    """Gives the kind and the text that `violation` has marked an error with, or MISSING."""
    return own_field(error, "__broken__")
