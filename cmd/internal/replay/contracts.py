"""Checks on this interpreter the docstring contracts that the front end has read."""

import contextlib
import copy
import dis
import functools
import gc
import inspect
import json
import os
import sysconfig
import types
from typing import Any, NamedTuple, TextIO

Scope = dict[str, Any]


class Precondition(BaseException):
    """A callee's `pre:` is false, or an override's is stronger than the one that it inherits."""


class Postcondition(BaseException):
    """The entry point's `post:` is false."""


class Invariant(BaseException):
    """An `inv:` of the entry point's class or module is false when it ends."""


class Infeasible(BaseException):
    """The input is not one that the program has to handle."""


class Clause(NamedTuple):
    """A condition, with the function on which it was written."""

    text: str
    code: types.CodeType
    scope: Scope

    def holds(self, callee: types.CodeType, values: Scope) -> bool:
        """Evaluate it for a call, which may be that of an override. A condition that raises is false."""
        names = dict(values)
        ours, theirs = (code.co_varnames[: code.co_argcount] for code in (self.code, callee))
        renamed = {name: other for name, other in zip(ours, theirs, strict=False) if name not in values}
        names |= {name: values[other] for name, other in renamed.items()}
        if "__old__" in values:
            old = vars(values["__old__"])
            names["__old__"] = types.SimpleNamespace(**old, **{name: old[other] for name, other in renamed.items()})
        # Within a class of the same name, a private name means what it does in the method.
        owner = self.code.co_qualname.rpartition(".")[0].rpartition(".")[2]
        owner = owner if owner.isidentifier() else "_"
        made: Scope = {}
        try:
            source = f"class {owner}:\n check = lambda {', '.join(names)}: ({self.text}\n)"
            exec(source, self.scope | {"__unchanged__": is_unchanged, "__unreadable__": bool}, made)
            return bool(made[owner].check(*names.values()))
        except Exception:
            return False


# What a deep copy shares with its original.
UNCOPIED = (int, float, str, bytes, type, types.NoneType, types.FunctionType, types.BuiltinFunctionType)


def is_unchanged(old: Any, new: Any, *listed: Any) -> bool:
    """Compare an argument with the deep copy made before the call. What the listed copies hold may change."""
    held, pending = {}, list(listed)
    while pending:
        value = pending.pop()
        if id(value) not in held and not isinstance(value, UNCOPIED):
            held[id(value)] = value
            pending += gc.get_referents(value)
    return is_alike(old, new, tuple(held))


def is_alike(old: Any, new: Any, within: tuple[int, ...]) -> bool:
    """Compare two values, but for the objects of either whose ids are given."""
    if old is new or id(old) in within or id(new) in within:
        return True
    if type(old) is not type(new):
        return False
    if isinstance(new, float):
        return repr(old) == repr(new)
    within = (*within, id(new))
    if not is_alike(object.__getstate__(old), object.__getstate__(new), within):
        return False
    if isinstance(new, dict):
        old, new = list(old.items()), list(new.items())
    if isinstance(new, list | tuple):
        return len(old) == len(new) and all(is_alike(a, b, within) for a, b in zip(old, new, strict=True))
    has_equality = any("__eq__" in vars(cls) for cls in type(new).__mro__[:-1])
    return not has_equality or bool(old == new)


@functools.cache
def pipes() -> tuple[TextIO, TextIO]:
    """Open the way to the front end."""
    return os.fdopen(4, "w"), os.fdopen(5, encoding="utf-8")


@functools.cache
def contracts_in(file: str) -> dict[tuple[str, int], Scope]:
    """Ask for a file's contracts, by the name and the first line of each function."""
    if file.startswith(("<", STANDARD_LIBRARY)) and "site-packages" not in file:
        return {}
    questions, replies = pipes()
    print(json.dumps(os.path.join(WORKING_FOLDER, file)), file=questions, flush=True)  # noqa: PTH118
    return {(each["Name"], each["Line"]): each for each in json.loads(replies.readline())}


STANDARD_LIBRARY = sysconfig.get_path("stdlib") + os.sep
WORKING_FOLDER = os.getcwd()  # noqa: PTH109


def written(code: types.CodeType, scope: Scope, keyword: str) -> list[Clause]:
    """Return the clauses in a function's own docstring."""
    contract = contracts_in(code.co_filename).get((code.co_name, code.co_firstlineno), {})
    return [Clause(text, code, scope) for text in contract.get(keyword, [])]


def functions_of(member: Any) -> list[Any]:
    """Return the defs behind a member of a class: one, or the three of a property."""
    parts = [member.fget, member.fset, member.fdel] if isinstance(member, property) else [member]
    return [inspect.unwrap(part) if inspect.isroutine(part) else None for part in parts]


def overridden(code: types.CodeType, scope: Scope, values: Scope) -> list[types.FunctionType]:
    """Return the methods that a function overrides, the nearest first."""
    owner, _, name = code.co_qualname.rpartition(".")
    if not owner or name in ("__init__", "__new__"):
        return []
    first = values.get(code.co_varnames[0]) if code.co_argcount else None
    classes = [*(first if type(first) is type else type(first)).__mro__, scope.get(owner)]
    for cls in [each for each in classes if isinstance(each, type)]:
        for at, function in enumerate(functions_of(vars(cls).get(name))):
            if getattr(function, "__code__", None) is code:
                found = [each for base in cls.__mro__[1:] for each in functions_of(vars(base).get(name))[at : at + 1]]
                return [each for each in found if inspect.isfunction(each)]
    return []


def inherited(code: types.CodeType, scope: Scope, values: Scope, keyword: str) -> list[list[Clause]]:
    """Return the clauses of each overridden method that has some."""
    each = (written(base.__code__, base.__globals__, keyword) for base in overridden(code, scope, values))
    return [clauses for clauses in each if clauses]


def require(clauses: list[Clause], code: types.CodeType, values: Scope, failure: type[BaseException]) -> None:
    """Raise failure at the first clause that does not hold."""
    for clause in clauses:
        if not clause.holds(code, values):
            raise failure(f"{clause.text} is false")


def check_callee(frame: types.FrameType, event: str, _: object) -> None:
    """Check `pre:` as each function starts. As a profiler it adds no frames, and sees imported code too."""
    code, scope = frame.f_code, frame.f_globals
    if event != "call" or code.co_filename.startswith("<") or not code.co_flags & inspect.CO_OPTIMIZED:
        return
    # A generator is "called" each time that it resumes; the operand of that RESUME instruction is 0 only at the start.
    if frame.f_lasti < 0 or code.co_code[frame.f_lasti + 1] & 3 == 0:
        values = {name: value for name, value in frame.f_locals.items() if name.isidentifier()}
        pres = written(code, scope, "Pre") or next(iter(inherited(code, scope, values, "Pre")), [])
        require(pres, code, values, Precondition)


def broken_invariant(code: types.CodeType, scope: Scope, cls: type | None, instance: object) -> str:
    """Return an `inv:` that is false, of a class and its bases or else of the function's module; or nothing."""
    for base in reversed(cls.__mro__) if cls else [None]:
        members = [each for member in vars(base).values() for each in functions_of(member)] if base else []
        files = [(each.__code__.co_filename, each.__globals__) for each in members if inspect.isfunction(each)]
        file, names = next((each for each in files if not each[0].startswith("<")), (code.co_filename, scope))
        for text in contracts_in(file).get((base.__qualname__ if base else "", 0), {}).get("Invariants", []):
            made: Scope = {}
            source = f"class {base.__name__ if base else '_'}:\n check = lambda self: ({text}\n)"
            exec(source, names | {"__unreadable__": bool}, made)
            with contextlib.suppress(Exception):
                if next(iter(made.values())).check(instance):
                    continue
            return str(text)
    return ""


def is_refusal(error: BaseException) -> bool:
    """Tell whether an exception comes from a raise statement."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    raised = last is not None and last.tb_frame.f_code.co_code[last.tb_lasti] == dis.opmap["RAISE_VARARGS"]
    return raised and not isinstance(error, AssertionError)


class Entry:
    """The contract of the entry point, for one call of it."""

    def __init__(self, job: Scope, function: Any, args: tuple[Any, ...], kwargs: Scope) -> None:
        """Assume the precondition, and take what the postcondition needs."""
        self.constructs = inspect.isclass(function)
        self.gave_generator = False
        if inspect.isclass(function):
            function, args = function.__init__, (None, *args)
        elif inspect.ismethod(function):
            args = (function.__self__, *args)
            function = function.__func__
        function = inspect.unwrap(function)
        self.posts: list[Clause] = []
        self.keeps_invariants = False
        if not inspect.isfunction(function):
            return
        self.code, scope = function.__code__, function.__globals__
        try:
            bound = inspect.signature(function).bind(*args, **kwargs)
        except TypeError:  # a decorator changes the arguments
            return
        bound.apply_defaults()
        self.values = values = dict(bound.arguments)
        name = self.code.co_name
        self.scope, self.keeps_invariants = scope, not name.startswith("_") or name.endswith("__")
        self.instance = args[0] if args and "." in self.code.co_qualname and self.code.co_argcount else None
        if self.instance is not None and broken_invariant(self.code, scope, type(self.instance), self.instance):
            self.instance = None  # an earlier call is to blame
        given = {key: [Clause(text, self.code, scope) for text in job[key] or []] for key in ("Pre", "Post")}
        wider = next(iter(inherited(self.code, scope, values, "Pre")), [])
        own = written(self.code, scope, "Pre") or wider
        require(given["Pre"], self.code, values, Infeasible)
        is_due = wider and all(clause.holds(self.code, values) for clause in wider)
        require(own, self.code, values, Precondition if is_due else Infeasible)
        for clauses in (*inherited(self.code, scope, values, "Post"), written(self.code, scope, "Post"), given["Post"]):
            self.posts += clauses
        if any("__old__" in post.text for post in self.posts):
            values["__old__"] = types.SimpleNamespace(**copy.deepcopy(values))

    def check_invariants(self) -> None:
        """Require those of the module, and of the object whose method this is."""
        for cls in (None, type(self.instance)) if self.keeps_invariants else ():
            if text := broken_invariant(self.code, self.scope, cls, self.instance):
                raise Invariant(f"{text} is false")

    def check(self, result: Any) -> None:
        """Require the invariants and the postcondition. Of a generator the result is its items."""
        if self.constructs:
            self.instance = result
        self.check_invariants()
        if self.posts:
            if self.constructs:
                self.values[self.code.co_varnames[0]], result = result, None
            for post in self.posts:
                seen = (item for item in result) if self.gave_generator else result
                require([post], self.code, self.values | {"__return__": seen, "_": seen}, Postcondition)


def check_script(
    conditions: list[str] | None, code: types.CodeType, scope: Scope, failure: type[BaseException]
) -> None:
    """Require conditions on a script's globals."""
    require([Clause(text, code, scope) for text in conditions or []], code, {}, failure)
