"""Splitting exception groups, and the helpers behind `except*`."""

from collections.abc import Callable
from typing import Any

from _pinaka.native.core import MISSING, inherit_origin, inherits, lookup, not_modelled, own_field

Test = Callable[[BaseException], object]


def group_field(group: BaseException, name: str) -> Any:
    value = own_field(group, name)
    if value is MISSING:
        not_modelled("an input that is an exception group")
    return value


def _classes(condition: Any) -> tuple[Any, ...]:
    classes: tuple[Any, ...] = condition if type(condition) is tuple else (condition,)
    for cls in classes:
        if not isinstance(cls, type) or not inherits(cls, BaseException):
            raise TypeError(f"a '{type(cls).__name__}' is no exception class")
    return classes


def leaf_test(condition: Any) -> Test:
    if not isinstance(condition, type) and callable(condition):
        if type(condition) is not type(leaf_test):  # later releases accept it
            not_modelled("splitting an exception group by a callable that is no function")
        return condition
    classes = _classes(condition)
    return lambda exception: any([inherits(type(exception), cls) for cls in classes])


def split_group(exception: BaseException, test: Test, keeps_rest: bool) -> tuple[Any, Any]:
    if test(exception):
        return exception, None
    if not isinstance(exception, BaseExceptionGroup):
        return None, exception if keeps_rest else None
    parts = [split_group(member, test, keeps_rest) for member in group_field(exception, ".exceptions")]
    return _subset(exception, [part[0] for part in parts]), _subset(exception, [part[1] for part in parts])


def _subset(group: Any, parts: list[Any]) -> Any:
    members = [part for part in parts if part is not None]
    if not members:
        return None
    made = group.derive(members)
    if not isinstance(made, BaseExceptionGroup):
        raise TypeError("derive must return an instance of BaseExceptionGroup")
    made.__context__, made.__cause__ = group.__context__, group.__cause__
    notes: Any = getattr(group, "__notes__", MISSING)
    if notes is not MISSING:
        if type(notes) is not list:
            not_modelled("__notes__ that are no list")
        made.__notes__ = notes.copy()
    inherit_origin(made, group)
    return made


def _leaves(exception: BaseException) -> list[BaseException]:
    if not isinstance(exception, BaseExceptionGroup):
        return [exception]
    return [leaf for member in group_field(exception, ".exceptions") for leaf in _leaves(member)]


class _StarState:
    def __init__(self, caught: BaseException) -> None:
        self.caught = caught
        self.rest: Any = caught
        self.match: Any = None
        self.raised: list[BaseException] = []
        self.passed_on: list[BaseException] = []  # the leaves that a bare `raise` has put back


def star_begin(caught: BaseException) -> _StarState:
    return _StarState(caught)


def star_match(state: _StarState, condition: object) -> Any:
    if any([inherits(cls, BaseExceptionGroup) for cls in _classes(condition)]):
        raise TypeError("catching ExceptionGroups with except* is not allowed. Use except instead.")
    rest, test = state.rest, leaf_test(condition)
    state.match = None
    if isinstance(rest, BaseExceptionGroup):
        if lookup(type(rest), "split") is not lookup(BaseExceptionGroup, "split"):
            not_modelled("except* on a group with its own split()")
        state.match, left = split_group(rest, test, True)
        if state.match is not None:
            state.rest = left
    elif rest is not None and test(rest):
        state.match, state.rest = BaseExceptionGroup("", (rest,)), None
        inherit_origin(state.match, rest)
    return state.match


def star_raised(state: _StarState, exception: BaseException, is_named: bool) -> None:
    if not isinstance(state.caught, BaseExceptionGroup) or not isinstance(exception, BaseExceptionGroup):
        state.raised.append(exception)
    elif exception is state.match and not is_named and exception is not state.caught:
        state.passed_on += _leaves(exception)
    else:  # CPython tells a new group from one that is passed on by its traceback
        not_modelled("raising this group within except*")


def star_end(state: _StarState) -> Any:
    if not isinstance(state.caught, BaseExceptionGroup):
        return state.raised[0] if state.raised else state.rest
    kept = state.passed_on + ([] if state.rest is None else _leaves(state.rest))
    left = split_group(state.caught, lambda exception: any([exception is leaf for leaf in kept]), False)[0]
    pending = state.raised + ([] if left is None else [left])
    if len(pending) > 1:  # some may be failures, and others refusals
        not_modelled("several exceptions that leave except* together")
    return pending[0] if pending else None
