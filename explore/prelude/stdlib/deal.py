"""The contracts of deal 4.24 on functions and classes, as it checks them at run time."""

from __future__ import annotations

import sys
from functools import update_wrapper

from _pinaka.guards import broken_by, enters, install_guard, mark_promise, unwrapped, violation
from _pinaka.native.classes import provides, set_own_field
from _pinaka.native.contracts import (
    bind_arguments,
    blame,
    condition_text,
    is_generator_function,
    keep_silent,
    parameters_of,
)
from _pinaka.native.core import EXHAUSTED, advance, excuse, not_modelled
from _pinaka.native.text import unknown_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Function = Callable[..., Any]
    Args = tuple[Any, ...]
    Keywords = dict[str, Any]


class ContractError(AssertionError):
    def __init__(self, message: str = "") -> None:
        super().__init__(*([message] if message else []))
        self.message = message

    def __str__(self) -> str:
        return super().__str__() if broken_by(self) is None else unknown_text("the message of a broken contract")


class PreContractError(ContractError):
    pass


class PostContractError(ContractError):
    pass


class InvContractError(ContractError):
    pass


class RaisesContractError(ContractError):
    pass


class ReasonContractError(ContractError):
    pass


class _State:
    checks = True  # but not within a validator
    removed = False

    def method(self) -> None:
        """Shows the class of bound methods."""


_state = _State()


def disable(*, permament: bool = False, warn: bool = True) -> None:  # deal's own spelling
    if _state.removed and permament:
        raise RuntimeError("contracts are permanently disabled")
    _state.checks, _state.removed = False, _state.removed or permament


def enable(warn: bool = True) -> None:
    if _state.removed:
        raise RuntimeError("contracts are permanently disabled")
    _state.checks = True


reset = enable


class _Arguments(dict):  # type: ignore[type-arg]
    """What a validator gets whose one parameter is `_`."""


def _name(arguments: _Arguments, name: str, value: object) -> None:
    arguments[name] = value
    if not provides(dict, name):
        set_own_field(arguments, name, value)


class _Contract:
    """A decorator that adds a validator to one list of a function's guard."""

    def __init__(self, role: str, validator: Any, message: str | None, exception: Any, classes: Args = ()) -> None:
        self.role, self.validator, self.classes = role, validator, classes
        self.exception = exception(message) if message and isinstance(exception, type) else exception

    def __call__(self, function: Function) -> Any:
        if _state.removed:
            return function
        self.function = unwrapped(function)
        guard = _guard_of(function)
        setattr(guard, self.role, (*getattr(guard, self.role), self))
        if self.role != "pres":
            mark_promise(guard)
        return guard.wrapper

    def complaint(self, args: Args, kwargs: Keywords) -> str | None:
        """Gives None if the contract holds. A validator that returns a string complains."""
        if [name for name, _ in parameters_of(unwrapped(self.validator))] == ["_"]:
            named = _Arguments()
            if "result" in kwargs:
                _name(named, "result", kwargs["result"])
            bound = bind_arguments(self.function, args, {name: kwargs[name] for name in kwargs if name != "result"})
            for (name, _), value in zip(parameters_of(self.function), bound, strict=True):
                _name(named, name, value)
            verdict = self.validator(named)
        else:
            verdict = self.validator(*args, **kwargs)
        if type(verdict) is str:
            return verdict
        return None if verdict else ""

    def failure(self, message: str, cause: object) -> BaseException:
        cls = self.exception
        if isinstance(cls, Exception):
            cls, message = type(cls), message or (cls.args[0] if cls.args else "")
        error: BaseException = cls(message) if message else cls()
        if cls is PreContractError or cls is PostContractError:
            return violation(error, "Precondition" if cls is PreContractError else "Postcondition", cause)
        if cls is InvContractError:
            return violation(error, "Invariant", cause)
        blame(error, cause)
        return error


def _first_broken(contracts: tuple[_Contract, ...], args: Args, kwargs: Keywords) -> tuple[_Contract, str] | None:
    _state.checks = False
    try:
        for contract in contracts:
            complaint = contract.complaint(args, kwargs)
            if complaint is not None:
                return contract, complaint
        return None
    finally:
        _state.checks = True


def _require(contracts: tuple[_Contract, ...], args: Args, kwargs: Keywords) -> None:
    broken = _first_broken(contracts, args, kwargs) if contracts else None
    if broken is not None:
        raise broken[0].failure(broken[1], broken[0].validator)


class _Guard:
    def __init__(self, function: Function) -> None:
        self.pres: tuple[_Contract, ...] = ()
        self.posts: tuple[_Contract, ...] = ()
        self.ensures: tuple[_Contract, ...] = ()
        self.raises: tuple[_Contract, ...] = ()
        self.reasons: tuple[_Contract, ...] = ()
        self.silent = 0
        self.unmodelled = ""

        def call(*args: object, **kwargs: object) -> Any:
            if not _state.checks:
                return function(*args, **kwargs)
            at_entry = self.begin(args, kwargs)
            keep_silent(self.silent)
            try:
                result = function(*args, **kwargs)
            except Exception as error:
                self.judge(error, args, kwargs, at_entry)
                raise
            finally:
                keep_silent(-self.silent)
            self.check(args, kwargs, result)
            return result

        def iterate(*args: object, **kwargs: object) -> Iterator[Any]:
            if not _state.checks:
                yield from function(*args, **kwargs)
                return
            at_entry = self.begin(args, kwargs)
            items = function(*args, **kwargs)
            while True:
                keep_silent(self.silent)
                try:
                    item = advance(items)
                except Exception as error:
                    self.judge(error, args, kwargs, at_entry)
                    raise
                finally:
                    keep_silent(-self.silent)
                if item is EXHAUSTED:
                    return
                self.check(args, kwargs, item)
                yield item

        self.wrapper: Any = update_wrapper(iterate if is_generator_function(function) else call, function)
        self.wrapper.__deal__ = self  # type: ignore[attr-defined]
        install_guard(self, self.wrapper)

    def preconditions(self) -> list[str]:
        return [condition_text(contract.validator) for contract in self.pres]

    def is_kept(self, args: Args, result: object) -> bool:
        for contract in self.posts:
            if contract.complaint((result,), {}) is not None:
                return False
        for contract in self.ensures:
            if contract.complaint(args, {"result": result}) is not None:
                return False
        return True

    def begin(self, args: Args, kwargs: Keywords) -> bool:
        if self.unmodelled:
            not_modelled(self.unmodelled)
        if enters(self, lambda: _first_broken(self.pres, args, kwargs) is None):
            return True
        _require(self.pres, args, kwargs)
        return False

    def check(self, args: Args, kwargs: Keywords, result: object) -> None:
        _require(self.posts, (result,), {})
        if self.ensures:
            _require(self.ensures, args, dict(kwargs, result=result))

    def judge(self, error: Exception, args: Args, kwargs: Keywords, at_entry: bool) -> None:
        """Only the very class that a contract lists will do, and no subclass of it."""
        if isinstance(error, ContractError):
            return
        for contract in self.raises:
            if type(error) not in contract.classes:
                raise contract.failure("", error) from error
        for contract in self.reasons:
            complaint = contract.complaint(args, kwargs) if type(error) in contract.classes else None
            if complaint is not None:
                raise contract.failure(complaint, error) from error
        if at_entry and any([type(error) in contract.classes for contract in self.raises + self.reasons]):
            excuse(error)


def _guard_of(function: Function) -> Any:
    return getattr(function, "__deal__", None) or _Guard(function)


def pre(validator: Function, *, message: str | None = None, exception: Any = None) -> Function:
    return _Contract("pres", validator, message, exception or PreContractError)


def post(validator: Function, *, message: str | None = None, exception: Any = None) -> Function:
    return _Contract("posts", validator, message, exception or PostContractError)


def ensure(validator: Function, *, message: str | None = None, exception: Any = None) -> Function:
    return _Contract("ensures", validator, message, exception or PostContractError)


def raises(*exceptions: type, message: str | None = None, exception: Any = None) -> Function:
    return _Contract("raises", None, message, exception or RaisesContractError, exceptions)


def reason(event: type, validator: Function, *, message: str | None = None, exception: Any = None) -> Function:
    return _Contract("reasons", validator, message, exception or ReasonContractError, (event,))


def safe(_func: Function | None = None, **kwargs: Any) -> Any:
    return raises(**kwargs) if _func is None else raises()(_func)


def pure(_func: Function) -> Any:
    if not _state.removed:
        _func = safe(_func)
        _guard_of(_func).silent = 1
    return _func


def _unmodelled(what: str) -> Function:
    def decorate(function: Function) -> Any:
        guard = _guard_of(function)
        guard.unmodelled = what
        return guard.wrapper

    return decorate


def has(*markers: str, **options: object) -> Function:
    return _unmodelled("deal.has")


def example(validator: Function) -> Function:
    return _unmodelled("deal.example")


class inv(_Contract):
    """The library makes a subclass. We change the class itself, so that its methods stay entry points."""

    def __init__(self, validator: Any, *, message: str | None = None, exception: Any = None) -> None:
        super().__init__("invariants", validator, message, exception or InvContractError)

    def complaint(self, args: Args, kwargs: Keywords) -> str | None:
        if [name for name, _ in parameters_of(unwrapped(self.validator))] == ["_"]:
            fields = _Arguments()
            for name, value in vars(args[0]).items():
                _name(fields, name, value)
            args = (fields,)
        verdict = self.validator(*args)
        return verdict if type(verdict) is str else None if verdict else ""

    def __call__(self, cls: Any) -> Any:
        is_defined = getattr(sys.modules.get(cls.__module__), cls.__name__, None) is cls
        if is_defined:  # so it must stay as it is
            cls = type(cls.__name__ + ("" if provides(cls, "_deal_invariants") else "Invarianted"), (cls,), {})
        if not provides(cls, "_deal_invariants"):
            _intercept(cls)
        cls._deal_invariants = (*getattr(cls, "_deal_invariants", ()), self)
        cls.__stated__ = (*getattr(cls, "__stated__", ()), lambda instance: self.complaint((instance,), {}) is None)
        return cls


def _validate(instance: Any) -> None:
    for contract in type(instance)._deal_invariants:
        complaint = contract.complaint((instance,), {})
        if complaint is not None:
            raise contract.failure(complaint, contract.validator)


def _intercept(cls: Any) -> None:
    """Checks the invariants around each method that is looked up on an instance, and after each assignment."""
    get, put, bound = cls.__getattribute__, cls.__setattr__, type(_state.method)

    def __getattribute__(self: Any, name: str) -> Any:
        found = get(self, name)
        if type(found) is not bound:
            return found

        def checked(*args: object, **kwargs: object) -> Any:
            _validate(self)
            result = found(*args, **kwargs)
            _validate(self)
            return result

        return checked

    def __setattr__(self: Any, name: str, value: object) -> None:
        put(self, name, value)
        _validate(self)

    cls.__getattribute__, cls.__setattr__ = __getattribute__, __setattr__


def inherit(func: object) -> Any:
    not_modelled("deal.inherit")


def chain(*contracts: Function) -> Function:
    def decorate(function: Function) -> Any:
        for contract in contracts:
            function = contract(function)
        return function

    return decorate


def implies(test: object, then: object) -> object:
    return not test or then


def catch(func: Function, *args: object, **kwargs: object) -> type | None:
    try:
        func(*args, **kwargs)
    except Exception as error:
        return type(error)
    return None
