"""Runs register code on CPython's own objects, so that only the lowering is under test.

Standard input holds a program and its code, as JSON. Each `case_*` function is called both as CPython
compiled it and as it was lowered. The differences in what it logs, returns or raises are printed.
"""

import builtins
import functools
import json
import operator
import sys
import traceback
import types
from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, Generic, TypeVar

Json = dict[str, Any]
NO_REG = -(2**31)
EMPTY: Any = object()
UNARY: list[Any] = [operator.neg, operator.pos, operator.invert, operator.not_]
BINARY = "add sub mul truediv floordiv mod pow lshift rshift and or xor matmul".split()
COMPARE: list[Any] = [getattr(operator, name) for name in "eq ne lt le gt ge is_ is_not".split()]
COMPARE += [lambda a, b: a in b, lambda a, b: a not in b]
CONVERT: dict[str, Any] = {"": lambda value: value, "r": repr, "s": str, "a": ascii}
raised_at: dict[BaseException, int] = {}


def merge_keywords(keywords: Json, more: Json) -> None:
    keywords.update(dict(**keywords, **more))


def build_class(body: Any, name: str, bases: tuple[Any, ...], keywords: Json | None) -> type:
    return types.new_class(name, bases, keywords, body)


def import_name(module: Any, name: str) -> Any:
    if not hasattr(module, name):
        __import__(f"{module.__name__}.{name}")
    return getattr(module, name)


def context_methods(manager: Any) -> tuple[Any, Any]:
    if not hasattr(manager, "__enter__"):
        raise TypeError
    return manager.__enter__, manager.__exit__


def delegate(iterator: Any, sent: Any) -> tuple[bool, Any]:
    try:
        return False, next(iterator) if sent is None else iterator.send(sent)
    except StopIteration as stop:
        return True, stop.value


def match_sequence(subject: Any, n: int, starred: bool) -> bool:
    if not isinstance(subject, Sequence) or isinstance(subject, str | bytes | bytearray):
        return False
    return len(subject) >= n if starred else len(subject) == n


def match_mapping(subject: Any, keys: tuple[Any, ...]) -> tuple[Any, ...] | None:
    if isinstance(subject, Mapping) and all(key in subject for key in keys):
        return tuple(subject[key] for key in keys)
    return None


def match_class(subject: Any, cls: Any, n: int, names: tuple[str, ...]) -> tuple[Any, ...] | None:
    if not isinstance(subject, cls):
        return None
    if n and not hasattr(cls, "__match_args__"):
        return (subject,)
    names = getattr(cls, "__match_args__", ())[:n] + names
    values = tuple(getattr(subject, name, EMPTY) for name in names)
    return None if any(value is EMPTY for value in values) else values


HELPERS: list[Any] = [
    list.append,
    list.extend,
    tuple,
    lambda *items: set(items),
    set.add,
    set.update,
    lambda *pairs: dict(zip(pairs[::2], pairs[1::2], strict=True)),
    lambda target, more: target.update({**more}),
    merge_keywords,
    lambda function, args, keywords: function(*args, **(keywords or {})),
    lambda value, conversion, spec: format(CONVERT[conversion](value), spec),
    lambda *parts: "".join(parts),
    build_class,
    lambda name, bound, *_: functools.partial(TypeVar, name)(bound=bound and bound(), infer_variance=True),
    lambda *params: operator.getitem(Generic, params),  # type: ignore[call-overload]
    lambda name, value: type(name, (), {"__value__": property(lambda _: value())})(),
    lambda name, level: __import__(name, fromlist=["_"], level=level),
    import_name,
    None,
    isinstance,
    context_methods,
    lambda leave, error: leave(type(error), error, error.__traceback__),
    delegate,
    match_sequence,
    lambda subject, n: subject[len(subject) - n],
    match_mapping,
    lambda subject, keys: {key: value for key, value in subject.items() if key not in keys},
    match_class,
]


def throw(error: Any, cause: Any = EMPTY) -> None:
    if cause is EMPTY:
        raise error
    raise error from cause


class Frame:
    def __init__(self, code: Json, names: Json, args: Sequence[Any] = (), cells: Sequence[Any] = ()) -> None:
        self.code, self.names, self.pc = code, names, 0
        self.registers = [*args] + [EMPTY] * (code["Registers"] - len(args))
        for register, cell in zip(code["Free"] or [], cells, strict=True):
            self.registers[register] = cell
        self.error: BaseException | None = None

    def read(self, register: int, op: str = "") -> Any:
        if register == NO_REG:
            return EMPTY
        value = self.registers[register] if register >= 0 else eval(self.code["Constants"][~register])
        if value is EMPTY:
            raise UnboundLocalError if op in ("move", "clear") else SystemError(f"{op} reads an empty register")
        return value

    def run(self) -> tuple[str, Any]:
        """Runs up to a return or a yield."""
        while True:
            instr = self.code["Code"][self.pc]
            self.pc += 1
            try:
                value = self.step_while_handling(instr)
            except BaseException as error:
                raised_at.setdefault(error, instr["Line"])
                if instr["Handler"] < 0:
                    raise
                self.error, self.pc = error, instr["Handler"]
                continue
            if instr["Op"] in ("return", "yield"):
                return instr["Op"], value
            if instr["Dst"] != NO_REG and (value is not EMPTY or instr["Op"] == "clear"):
                self.registers[instr["Dst"]] = value

    def step_while_handling(self, instr: Json) -> Any:
        if instr["Handling"] == NO_REG:
            return self.step(instr)
        try:
            raise self.read(instr["Handling"])
        except BaseException:
            return self.step(instr)

    def generate(self) -> Generator[Any, Any, Any]:
        while True:
            op, value = self.run()
            if op == "return":
                return value
            self.registers[self.code["Code"][self.pc - 1]["Dst"]] = yield value

    def step(self, instr: Json) -> Any:
        op, name, n, flag = instr["Op"], instr["Name"], instr["N"], instr["Flag"]
        a, b, c = (self.read(instr[field], op) for field in "ABC")
        args = [self.read(register, op) for register in instr["Args"] or [] if op != "unpack"]
        keywords = instr["Names"] or []
        count = len(args) - len(keywords)
        actions: dict[str, Callable[[], Any]] = {
            "clear": lambda: (flag and self.read(instr["Dst"], op), EMPTY)[1],
            "load_global": lambda: self.look_up(name),
            "store_global": lambda: operator.setitem(self.names, name, a),
            "delete_global": lambda: (self.look_up(name), self.names.pop(name)),
            "new_cell": lambda: types.CellType(*[a][: a is not EMPTY]),
            "load_cell": lambda: content(a, flag),
            "store_cell": lambda: setattr(a, "cell_contents", b),
            "clear_cell": lambda: empty_cell(a, flag),
            "load_class_name": lambda: a[name] if name in a else self.look_up(name) if b is EMPTY else content(b, True),
            "unary": lambda: UNARY[n](a),
            "binary": lambda: getattr(operator, f"__{'i' * flag}{BINARY[n]}__")(a, b),
            "compare": lambda: COMPARE[n](a, b),
            "get_attr": lambda: getattr(a, name),
            "set_attr": lambda: setattr(a, name, b),
            "delete_attr": lambda: delattr(a, name),
            "get_item": lambda: a[b],
            "set_item": lambda: operator.setitem(a, b, c),
            "delete_item": lambda: operator.delitem(a, b),
            "make_tuple": lambda: tuple(args),
            "make_list": lambda: args,
            "make_slice": lambda: slice(a, b, c),
            "make_function": lambda: self.function(self.code["Functions"][n], args, a, b, c),
            "unpack": lambda: self.unpack(a, instr["Args"] or [], n),
            "call": lambda: a(*args[:count], **dict(zip(keywords, args[count:], strict=True))),
            "runtime": lambda: HELPERS[n](*args),
            "iter": lambda: iter(a),
            "next": lambda: self.jump(instr) if (item := next(a, EMPTY)) is EMPTY else item,
            "jump": lambda: self.jump(instr),
            "branch": lambda: bool(a) == flag or self.jump(instr),
            "raise": lambda: throw(
                [a, sys.exception() or RuntimeError, a, AssertionError(*[a][: a is not EMPTY])][n], b
            ),
            "catch": lambda: self.error,
            "unsupported": lambda: throw(NotImplementedError(name)),
        }
        return actions.get(op, lambda: a)()

    def jump(self, instr: Json) -> Any:
        self.pc = instr["Target"]
        return EMPTY

    def look_up(self, name: str) -> Any:
        value = self.names.get(name, getattr(builtins, name, EMPTY))
        if value is EMPTY:
            raise NameError(name)
        return value

    def unpack(self, value: Any, targets: list[int], star: int) -> None:
        pattern = ", ".join(f"{'*' * (i == star)}registers[{register}]" for i, register in enumerate(targets))
        exec(f"[{pattern}] = value", {"registers": self.registers, "value": value})

    def function(self, code: Json, cells: list[Any], *parts: Any) -> Any:
        def enter(*args: Any) -> Any:
            frame = Frame(code, self.names, args, cells)
            return frame.generate() if code["IsGenerator"] else frame.run()[1]

        function = eval(lambda_text(code), {"_enter": enter})
        function.__name__, function.__qualname__ = code["Name"], code["QualifiedName"]
        for attribute, part in zip(["__defaults__", "__kwdefaults__", "__annotations__"], parts, strict=True):
            if part is not EMPTY:
                setattr(function, attribute, part)
        return function


def content(cell: types.CellType, free: bool) -> Any:
    try:
        return cell.cell_contents
    except ValueError:
        raise (NameError if free else UnboundLocalError) from None


def empty_cell(cell: types.CellType, free: bool) -> None:
    content(cell, free)
    del cell.cell_contents


def lambda_text(code: Json) -> str:
    """Returns a lambda with the code's signature, which passes on its parameters in register order."""
    shape = code["Signature"]
    positional, named = shape["Positional"], shape["Positional"] + shape["KeywordOnly"]
    count = named + shape["VarArgs"] + shape["VarKeywords"]
    names = [name.replace(".", "_") for name in (code["Variables"] or [])[:count]]
    params = names[:positional]
    if shape["PositionalOnly"]:
        params.insert(shape["PositionalOnly"], "/")
    if shape["VarArgs"] or shape["KeywordOnly"]:
        params.append("*" + (names[named] if shape["VarArgs"] else ""))
    params += names[positional:named] + ["**" + name for name in names[-1:] if shape["VarKeywords"]]
    return f"lambda {', '.join(params)}: _enter({', '.join(names)})"


def outcomes(load: Callable[[Json], Any], line_of: Callable[[BaseException], int | None]) -> dict[str, str]:
    log: list[Any] = []
    names: Json = {"__name__": "program", "LOG": log}
    load(names)
    results = {}
    for name in [name for name in names if name.startswith("case_")]:
        log.clear()
        try:
            end = repr(names[name]())
        except Exception as error:
            end = f"{type(error).__name__} at line {line_of(error)}"
        results[name] = f"{end} after {log}"
    return results


def innermost_line(error: BaseException) -> int | None:
    return [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "program"][-1]


def main() -> None:
    job = json.load(sys.stdin)
    want = outcomes(lambda names: exec(compile(job["Text"], "program", "exec"), names), innermost_line)
    got = outcomes(lambda names: Frame(job["Code"], names).run(), raised_at.get)
    for name, outcome in want.items():
        if got[name] != outcome:
            print(f"{name}:\n   got {got[name]}\n  want {outcome}")
    print(len(want), "cases")


if __name__ == "__main__":
    main()
