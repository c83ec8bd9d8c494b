"""Contexts, and the current one."""

from __future__ import annotations

from _pinaka.native.classes import set_own_field
from _pinaka.native.core import allocate, not_modelled, plain, same_object
from _pinaka.native.paths import reads_setting
from _pinaka.native.text import concretized
from _pinaka.native.threads import event_loop_run, thread_number

from ._signals import (
    MAX_EMAX,
    MAX_PREC,
    MIN_EMIN,
    ROUND_HALF_EVEN,
    ROUND_HALF_UP,
    ROUNDINGS,
    SIGNALS,
    Clamped,
    DivisionByZero,
    InvalidOperation,
    Overflow,
    Underflow,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_RANGES = {"prec": (1, MAX_PREC), "Emin": (MIN_EMIN, 0), "Emax": (0, MAX_EMAX), "capitals": (0, 1), "clamp": (0, 1)}
_SETTINGS = "prec", "rounding", "Emin", "Emax", "capitals", "clamp"
_ACCESSORS = "getcontext", "setcontext", "DefaultContext"
_PLAIN = *_SETTINGS, "copy"


def checked_rounding(rounding: object) -> str:
    if isinstance(rounding, str):
        for mode in ROUNDINGS:
            if rounding == mode:
                return mode
    raise TypeError("valid values for rounding are the constants ROUND_CEILING, ROUND_FLOOR and so on")


# pinaka: in-c final inexact-class
class SignalDict:
    """Whether each signal is trapped, or flagged."""

    __slots__ = ("_set",)
    _set: dict[type, bool]

    def __init__(self, chosen: dict[type, bool]) -> None:
        self._set = chosen

    def __getitem__(self, signal: type) -> bool:
        return self._set[signal]

    def __setitem__(self, signal: type, value: object) -> None:
        if signal not in self._set:
            raise KeyError("valid values for signals are InvalidOperation, Overflow and so on")
        self._set[signal] = bool(value)

    def __len__(self) -> int:
        return len(SIGNALS)

    def __iter__(self) -> Any:
        return iter(SIGNALS)

    def __eq__(self, other: object) -> bool:
        return self._set == (other._set if isinstance(other, SignalDict) else other)

    def __repr__(self) -> str:
        not_modelled("the text of a context's signals")

    def copy(self) -> dict[type, bool]:
        return self._set.copy()

    def keys(self) -> Any:
        return self._set.keys()

    def values(self) -> Any:
        return self._set.values()

    def items(self) -> Any:
        return self._set.items()


def _signal_set(chosen: Any, takes_list: bool) -> dict[type, bool]:
    if isinstance(chosen, SignalDict):
        return chosen.copy()
    if isinstance(chosen, list) and takes_list:
        if not all([signal in SIGNALS for signal in chosen]):
            raise KeyError("valid values for signals are InvalidOperation, Overflow and so on")
        return {signal: signal in chosen for signal in SIGNALS}
    if not isinstance(chosen, dict):
        raise TypeError("argument must be a signal dict")
    if len(chosen) != len(SIGNALS):
        raise KeyError("invalid signal dict")
    return {signal: bool(chosen[signal]) for signal in SIGNALS}


def _operation(name: str) -> Any:
    """A method of Context that applies a function of _arithmetic."""

    def method(self: Context, /, *operands: Any) -> Any:
        from ._decimal import operate

        return operate(name, operands, self)

    return method


# pinaka: in-c settable=prec,rounding,Emin,Emax,capitals,clamp,traps,flags
class Context:
    """The flags of the first context depend on earlier calls, so they are None, and unknown, until they are cleared."""

    __module__ = "decimal"
    prec: int
    rounding: str
    Emin: int
    Emax: int
    capitals: int
    clamp: int
    traps: SignalDict
    _flags: dict[type, bool] | None

    def __new__(cls, /, *args: object, **keywords: object) -> Any:
        return _copied(DefaultContext, cls)

    def __init__(
        self,
        prec: int | None = None,
        rounding: str | None = None,
        Emin: int | None = None,
        Emax: int | None = None,
        capitals: int | None = None,
        clamp: int | None = None,
        flags: Any = None,
        traps: Any = None,
    ) -> None:
        self.clear_flags()
        _configure(self, (prec, rounding, Emin, Emax, capitals, clamp), flags, traps)

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _RANGES:
            if not isinstance(value, int):
                raise TypeError("an integer is required")
            if not -(2**63) <= value < 2**63:
                raise OverflowError("Python int too large to convert to C ssize_t")
            if not _RANGES[name][0] <= value <= _RANGES[name][1]:
                raise ValueError(f"{name} is out of its range")
            value = +plain(value)
        elif name == "rounding":
            value = checked_rounding(value)
        elif name == "traps":
            self.traps._set.update(_signal_set(value, False))
            return
        elif name == "flags":
            self._set_flags(_signal_set(value, False))
            return
        elif type(self) is Context:
            raise AttributeError(f"'decimal.Context' object has no attribute '{concretized(name, 'a symbolic name')}'")
        set_own_field(self, name, value)

    def _set_flags(self, flags: dict[type, bool]) -> None:
        if self._flags is None:
            set_own_field(self, "_flags", flags)
        else:
            self._flags.update(flags)

    @property
    def flags(self) -> SignalDict:
        if self._flags is None:
            not_modelled("reading the flags that earlier calls have left in a decimal context")
        return SignalDict(self._flags)

    def clear_flags(self) -> None:
        self._set_flags(_signal_set([], True))

    def clear_traps(self) -> None:
        self.traps._set.update(_signal_set([], True))

    def copy(self) -> Context:
        return _copied(self, Context)

    __copy__ = copy

    def Etiny(self) -> int:
        return self.Emin - self.prec + 1

    def Etop(self) -> int:
        return self.Emax - self.prec + 1

    def __repr__(self) -> str:
        not_modelled("the text of a decimal context")

    def create_decimal(self, num: object = "0", /) -> Any:
        from ._decimal import created

        return created(num, self)

    def create_decimal_from_float(self, f: float, /) -> Any:
        from ._decimal import Decimal

        return self.create_decimal(Decimal.from_float(f))

    add, subtract, multiply = _operation("add"), _operation("subtract"), _operation("multiply")
    divide, divide_int, remainder = _operation("divide"), _operation("divide_int"), _operation("remainder")
    plus, minus, abs = _operation("plus"), _operation("minus"), _operation("absolute")
    quantize, normalize, scaleb = _operation("quantize"), _operation("normalize"), _operation("scaleb")
    power, sqrt, compare = _operation("power"), _operation("sqrt"), _operation("compare")
    max, min = _operation("maximum"), _operation("minimum")


def signal(context: Context, *conditions: tuple[type, bool]) -> None:
    """Flags each signal whose condition holds, and raises the first that is trapped. Only a trapped one forks."""
    raised: list[tuple[Any, type]] = []
    for condition, holds in conditions:
        kind = InvalidOperation if issubclass(condition, InvalidOperation) else condition
        if context._flags is not None:
            context._flags[kind] |= holds
        if context.traps._set[kind] and holds:
            raised.append((kind, condition))
    if raised:
        raise raised[0][0]([condition for _, condition in raised])


def _new_context(cls: type, settings: tuple[Any, ...], traps: dict[type, bool], flags: Any) -> Context:
    context: Context = allocate(cls)
    for at in range(len(_SETTINGS)):
        set_own_field(context, _SETTINGS[at], settings[at])
    set_own_field(context, "traps", SignalDict(traps))
    set_own_field(context, "_flags", flags)
    return context


def _copied(source: Context, cls: type) -> Context:
    settings = source.prec, source.rounding, source.Emin, source.Emax, source.capitals, source.clamp
    flags = None if source._flags is None else source._flags.copy()
    return _new_context(cls, settings, source.traps.copy(), flags)


def _configure(context: Context, settings: tuple[Any, ...], flags: Any, traps: Any) -> None:
    for at in range(len(_SETTINGS)):
        if settings[at] is not None:
            Context.__setattr__(context, _SETTINGS[at], settings[at])
    if traps is not None:
        context.traps._set.update(_signal_set(traps, True))
    if flags is not None:
        context._set_flags(_signal_set(flags, True))


def _template(prec: int, rounding: str, *traps: type) -> Any:
    return _new_context(Context, (prec, rounding, -999_999, 999_999, 1, 0), {s: s in traps for s in SIGNALS}, None)


DefaultContext: Context = _template(28, ROUND_HALF_EVEN, InvalidOperation, DivisionByZero, Overflow)
BasicContext: Context = _template(9, ROUND_HALF_UP, InvalidOperation, DivisionByZero, Overflow, Underflow, Clamped)
ExtendedContext: Context = _template(9, ROUND_HALF_EVEN)

# The current context starts as a copy of the default one. We make that copy only once a program can tell.
_current = DefaultContext


def _switch_to(context: Context) -> None:
    """Each thread and each task has a current context of its own, and we keep only one."""
    global _current
    if thread_number() != 0 or ((run := event_loop_run()) is not None and run.loop is not None):
        not_modelled("a decimal context of a thread's or a task's own")
    _current = context


def current(context: object = None) -> Context:
    """The context in which an operation works, given the one that it was passed."""
    if context is None:
        reads_setting("the decimal context", _ACCESSORS, _PLAIN)
        return _current if thread_number() == 0 else DefaultContext
    if not isinstance(context, Context):
        raise TypeError("optional argument must be a context")
    return context


# pinaka: in-c
def getcontext() -> Context:
    if same_object(current(), DefaultContext):
        _switch_to(_copied(DefaultContext, Context))
        set_own_field(_current, "_flags", None)
    return _current


# pinaka: in-c
def setcontext(context: Context, /) -> None:
    if not isinstance(context, Context):
        raise TypeError("argument must be a context")
    if context is DefaultContext or context is BasicContext or context is ExtendedContext:
        context = context.copy()
        context.clear_flags()
    _switch_to(context)


# pinaka: in-c final inexact-class
class ContextManager:
    def __init__(self, local: Context) -> None:
        self._local, self._outer = local, _current

    def __enter__(self) -> Context:
        _switch_to(self._local)
        return _current

    def __exit__(self, *exception: object) -> None:
        _switch_to(self._outer)


# pinaka: in-c
def localcontext(
    ctx: Context | None = None,
    prec: int | None = None,
    rounding: str | None = None,
    Emin: int | None = None,
    Emax: int | None = None,
    capitals: int | None = None,
    clamp: int | None = None,
    flags: Any = None,
    traps: Any = None,
) -> ContextManager:
    local = _copied(current(ctx), Context)
    _configure(local, (prec, rounding, Emin, Emax, capitals, clamp), flags, traps)
    return ContextManager(local)
