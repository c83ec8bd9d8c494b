"""The builtins that reach names. The front end hands the caller's variables to those that need them."""

from typing import Any

from _pinaka.dynamic import compiled, run_text, source_text
from _pinaka.namespaces import globals_of
from _pinaka.native.core import MISSING, call_special, not_modelled
from _pinaka.native.reflection import calling_module


def globals() -> Any:
    return globals_of(calling_module())


def locals() -> Any:
    not_modelled("locals() under another name")


def dir(obj: object = MISSING, /) -> list[str]:
    if obj is MISSING:
        not_modelled("dir() under another name")
    return sorted(call_special(obj, "__dir__"))


def eval(source: object, global_names: Any = None, local_names: Any = None, /) -> Any:
    return run_text(source, global_names, local_names, True)


def exec(source: object, global_names: Any = None, local_names: Any = None, /, *, closure: object = None) -> None:
    if closure is not None:
        not_modelled("exec() with a closure")
    run_text(source, global_names, local_names, False)


def compile(
    source: object,
    filename: object,
    mode: str,
    flags: int = 0,
    dont_inherit: bool = False,
    optimize: int = -1,
    *,
    _feature_version: int = -1,
) -> Any:
    if type(filename) is not str or mode not in ("eval", "exec") or flags != 0 or optimize not in (-1, 0):
        not_modelled("compile() with these arguments")
    if _feature_version != -1:
        not_modelled("compile() for another version")
    return compiled(source_text(source), mode == "eval")
