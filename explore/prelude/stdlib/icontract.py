"""The contracts of icontract 2.7 on functions and classes, and their inheritance under DBC."""

from __future__ import annotations

from abc import ABC, ABCMeta
from functools import update_wrapper

from _pinaka.guards import enters, install_guard, mark_promise, unwrapped, violation
from _pinaka.native.classes import own_member, provides
from _pinaka.native.contracts import blame, condition_text, is_coroutine_function, member_names, parameters_of
from _pinaka.native.core import MISSING, lookup, not_modelled
from _pinaka.native.text import unknown_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Function = Callable[..., Any]


class ViolationError(AssertionError):
    pass


class _Old:
    pass


class _Call:
    """The values that a condition can ask for by name."""

    def __init__(self, parameters: tuple[tuple[str, Any], ...], args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self.parameters, self.args, self.kwargs = parameters, args, kwargs
        self.special: dict[str, Any] = {"_ARGS": args, "_KWARGS": kwargs}

    def value(self, name: str) -> Any:
        if name in self.special:
            return self.special[name]
        if name in self.kwargs:
            return self.kwargs[name]
        for at in range(len(self.parameters)):
            if self.parameters[at][0] == name:
                return self.args[at] if at < len(self.args) else self.parameters[at][1]
        return MISSING

    def apply(self, function: Function) -> Any:
        named = {}
        for name, _ in parameters_of(unwrapped(function)):
            value = self.value(name)
            if value is not MISSING:
                named[name] = value
        return function(**named)


class _Condition:
    def __init__(
        self,
        condition: Function,
        description: object = None,
        a_repr: object = None,
        enabled: object = True,
        error: Any = None,
    ) -> None:
        self.condition, self.enabled, self.error = condition, enabled, error

    def failure(self, kind: str, call: _Call) -> BaseException:
        error, message = self.error, unknown_text("the message of a broken contract")
        if error is None:
            return violation(ViolationError(message), kind, self.condition)
        if isinstance(error, type):
            error = error(message)
        elif not isinstance(error, BaseException):
            error = call.apply(error)
        if not isinstance(error, BaseException):
            raise TypeError("The error of the contract is no exception")
        blame(error, self.condition)
        return error


def _first_broken(conditions: tuple[_Condition, ...], call: _Call) -> _Condition | None:
    for each in conditions:
        if not call.apply(each.condition):
            return each
    return None


class _Guard:
    def __init__(self, function: Function) -> None:
        self.parameters = parameters_of(unwrapped(function))
        # A call must meet all of one group. An override adds its own to those that it inherits.
        self.groups: tuple[tuple[_Condition, ...], ...] = ()
        self.snapshots: tuple[snapshot, ...] = ()
        self.posts: tuple[_Condition, ...] = ()
        self.running = False

        def wrapper(*args: object, **kwargs: object) -> Any:
            # Within a call, the library checks no other until one has ended.
            try:
                if self.running:
                    return function(*args, **kwargs)
                self.running = True
                call = self.begin(_Call(self.parameters, args, kwargs))
                call.special["result"] = result = function(*args, **kwargs)
                broken = _first_broken(self.posts, call)
                if broken is not None:
                    raise broken.failure("Postcondition", call)
                return result
            finally:
                self.running = False

        self.wrapper: Any = update_wrapper(wrapper, function)
        self.wrapper.__icontract__ = self  # type: ignore[attr-defined]
        install_guard(self, wrapper)

    def preconditions(self) -> list[str]:
        groups = [[condition_text(each.condition) for each in group] for group in self.groups]
        if len(groups) < 2:
            return groups[0] if groups else []
        return [" or ".join(["(" + ") and (".join(group) + ")" for group in groups])]

    def is_kept(self, args: tuple[Any, ...], result: object) -> bool:
        call = _Call(self.parameters, args, {})
        call.special["result"] = result
        return bool(self.snapshots) or _first_broken(self.posts, call) is None

    def refusal(self, call: _Call) -> _Condition | None:
        broken = None
        for group in self.groups:
            broken = _first_broken(group, call)
            if broken is None:
                break
        return broken

    def begin(self, call: _Call) -> _Call:
        if self.posts and (call.value("result") is not MISSING or call.value("OLD") is not MISSING):
            raise TypeError("Unexpected argument 'result' or 'OLD' in a function decorated with postconditions")
        if not enters(self, lambda: self.refusal(call) is None):
            broken = self.refusal(call)
            if broken is not None:
                raise broken.failure("Precondition", call)
        if self.posts and self.snapshots:
            old = _Old()
            for each in self.snapshots:
                setattr(old, each.name, call.apply(each.capture))
            call.special["OLD"] = old
        return call

    def add_snapshots(self, added: tuple[snapshot, ...]) -> None:
        for each in added:
            if each.name in [other.name for other in self.snapshots]:
                raise ValueError(f"There are conflicting snapshots with the name: {each.name!r}")
            self.snapshots += (each,)


def _guard_of(function: object) -> Any:
    return getattr(function, "__icontract__", None)


class require(_Condition):
    def __call__(self, func: Function) -> Any:
        if not self.enabled:
            return func
        guard = _guard_of(func) or _Guard(func)
        guard.groups = ((*(guard.groups[0] if guard.groups else ()), self), *guard.groups[1:])
        return guard.wrapper


class ensure(_Condition):
    def __call__(self, func: Function) -> Any:
        if not self.enabled:
            return func
        guard = _guard_of(func) or _Guard(func)
        guard.posts += (self,)
        mark_promise(guard)
        return guard.wrapper


class snapshot:
    def __init__(self, capture: Function, name: str | None = None, enabled: object = True) -> None:
        self.capture, self.enabled = capture, enabled
        if enabled:
            parameters = parameters_of(unwrapped(capture))
            if name is None and len(parameters) != 1:
                raise ValueError("You must name a snapshot unless its capture function has one argument")
            self.name = parameters[0][0] if name is None else name

    def __call__(self, func: Function) -> Any:
        if self.enabled:
            if _guard_of(func) is None:
                raise ValueError(
                    "You are decorating a function with a snapshot, but no postcondition was defined before"
                )
            _guard_of(func).add_snapshots((self,))
        return func


class _Checking:
    instances: tuple[object, ...] = ()  # those within a call, on which no other is checked


_checking = _Checking()


class InvariantCheckEvent:
    CALL: InvariantCheckEvent
    SETATTR: InvariantCheckEvent
    ALL: InvariantCheckEvent

    def __init__(self, value: int) -> None:
        self.value = value

    def __or__(self, other: InvariantCheckEvent) -> InvariantCheckEvent:
        return self if self is other else InvariantCheckEvent.ALL

    def __contains__(self, other: InvariantCheckEvent) -> bool:
        return self is other or self is InvariantCheckEvent.ALL


InvariantCheckEvent.CALL = InvariantCheckEvent(1)
InvariantCheckEvent.SETATTR = InvariantCheckEvent(2)
InvariantCheckEvent.ALL = InvariantCheckEvent(3)


class invariant(_Condition):
    def __init__(
        self,
        condition: Function,
        description: object = None,
        a_repr: object = None,
        enabled: object = True,
        error: Any = None,
        check_on: InvariantCheckEvent = InvariantCheckEvent.CALL,
    ) -> None:
        super().__init__(condition, description, a_repr, enabled, error)
        self.check_on = check_on

    def holds(self, instance: object) -> Any:
        names = [name for name, _ in parameters_of(unwrapped(self.condition))]
        return self.condition(self=instance) if "self" in names else self.condition()

    def __call__(self, cls: Any) -> Any:
        if self.enabled:
            parameters = parameters_of(unwrapped(self.condition))
            if [name for name, default in parameters if default is MISSING and name != "self"]:
                raise ValueError(unknown_text("the complaint about the parameters of an invariant"))
            if not provides(cls, "__invariants__"):  # else it adds to those of a base, as the library does
                cls.__invariants__, cls.__stated__ = [], []
            cls.__invariants__.append(self)
            cls.__stated__.append(lambda instance: self.holds(instance))
            _guard_members(cls)
        return cls


def _require_invariants(instance: Any, cls: Any, event: InvariantCheckEvent | None) -> None:
    for each in cls.__invariants__:
        if (event is None or event in each.check_on) and not each.holds(instance):
            raise each.failure("Invariant", _Call((("self", MISSING),), (instance,), {}))


def _keeping_invariants(function: Any, event: InvariantCheckEvent | None, owner: type | None = None) -> Any:
    """An __init__ has an owner and no event. It checks all the invariants of that class, and not yet a subclass's."""
    if function is None or owner is None and hasattr(function, "__keeps_invariants__"):
        return function
    is_python = type(function) is type(_keeping_invariants)
    if is_python and is_coroutine_function(function):
        not_modelled("icontract.invariant on a class with coroutines")

    def wrapper(self: Any, *args: object, **kwargs: object) -> Any:
        others = tuple([other for other in _checking.instances if other is not self])
        if len(others) < len(_checking.instances) and owner is None:
            return function(self, *args, **kwargs)
        _checking.instances = (*others, self)
        try:
            if owner is None:
                _require_invariants(self, type(self), event)
            result = function(self, *args, **kwargs)
            _require_invariants(self, type(self) if owner is None else owner, event)
            return result
        finally:
            _checking.instances = others

    checked: Any = update_wrapper(wrapper, function) if is_python else wrapper
    checked.__keeps_invariants__ = True
    return checked


# The library guards these too, where a class has them from object.
_SLOTS = (
    "__setattr__", "__delattr__", "__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__", "__hash__", "__str__",
)  # fmt: skip


def _guard_members(cls: Any) -> None:
    init = lookup(cls, "__init__")
    if type(init) is not type(_guard_members):
        not_modelled("icontract.invariant on a class without __init__")
    if issubclass(cls, (list, dict, set, frozenset, tuple, str, bytes, int, float, BaseException)):
        not_modelled("icontract.invariant on a subclass of a builtin class")
    if own_member(cls, "__init__") is not init or not hasattr(init, "__keeps_invariants__"):
        cls.__init__ = _keeping_invariants(init, None, cls)
    for name in [*member_names(cls), *_SLOTS]:
        member = lookup(cls, name)
        event = InvariantCheckEvent.SETATTR if name == "__setattr__" else InvariantCheckEvent.CALL
        is_exempt = name in ("__new__", "__init__", "__repr__", "__getattribute__")
        if is_exempt or event not in cls.__invariants__[-1].check_on:
            continue
        if name.startswith("_") and not (name.startswith("__") and name.endswith("__")):
            continue
        if isinstance(member, property):
            accessors = member.fget, member.fset, member.fdel
            setattr(cls, name, property(*[_keeping_invariants(each, event) for each in accessors]))
        elif type(member) is type(_guard_members) or name in _SLOTS and member is lookup(object, name):
            setattr(cls, name, _keeping_invariants(member, event))


def _function_in(member: Any) -> Any:
    return member.__func__ if isinstance(member, (staticmethod, classmethod)) else member


def _inherit(function: Any, overridden: list[Any]) -> Any:
    guard, inherited = _guard_of(function), [_guard_of(each) for each in overridden if _guard_of(each)]
    groups = tuple([group for base in inherited for group in base.groups])
    if overridden and guard and guard.groups and not groups:
        raise TypeError("A method cannot weaken the preconditions of bases that specify none")
    if not inherited:
        return function
    if guard is None:
        guard = _Guard(function)
        function = guard.wrapper
    guard.groups = groups + guard.groups
    guard.posts = tuple([post for base in inherited for post in base.posts]) + guard.posts
    if guard.posts:
        mark_promise(guard)
    own, guard.snapshots = guard.snapshots, ()
    guard.add_snapshots(tuple([each for base in inherited for each in base.snapshots]) + own)
    return function


def _inherit_member(member: Any, overridden: list[Any]) -> Any:
    if isinstance(member, property):
        accessors = []
        for name in ("fget", "fset", "fdel"):
            own, theirs = getattr(member, name), [getattr(each, name) for each in overridden]
            accessors.append(own and _inherit(own, [each for each in theirs if each is not None]))
        return property(*accessors)
    function = _function_in(member)
    if type(function) is not type(_inherit):
        return member
    checked = _inherit(function, [_function_in(each) for each in overridden])
    return checked if function is member else type(member)(checked)


class DBCMeta(ABCMeta):
    def __new__(meta, name: str, bases: tuple[type, ...], namespace: dict[str, Any], /, **options: Any) -> Any:
        for key in list(namespace):
            overridden = [lookup(base, key) for base in bases if provides(base, key)]
            if overridden and key not in ("__init__", "__new__"):
                namespace[key] = _inherit_member(namespace[key], overridden)
        guarded = [base for base in bases if provides(base, "__invariants__")]
        if guarded:
            for key in ("__invariants__", "__stated__"):
                namespace[key] = [each for base in guarded for each in lookup(base, key)]
        cls = super().__new__(meta, name, bases, namespace, **options)
        if guarded:
            _guard_members(cls)
        return cls


# pinaka: stateless complete
class DBC(ABC, metaclass=DBCMeta):
    pass
