"""Making the inputs of an entry point, and passing them to it."""

from collections.abc import Callable
from typing import Any

from _pinaka.imports import import_module, load
from _pinaka.native.core import assume
from _pinaka.native.imports import find_child, find_module, module_attribute
from _pinaka.type_forms import TypeVar


def call_in_parts(
    function: Callable[..., Any],
    positional: tuple[Any, ...],
    rest: tuple[Any, ...],
    names: tuple[str, ...],
    values: tuple[Any, ...],
    more: dict[str, Any] | None,
) -> Any:
    keywords = {names[at]: values[at] for at in range(len(names))}
    return function(*positional, *rest, **keywords, **(more or {}))


def call_class(cls: type, self: object, /, *args: object, **keywords: object) -> None:
    cls(*args, **keywords)


def call_with_spare_keywords(call: Callable[[Any], Any], values: tuple[Any, ...], taken: tuple[str, ...]) -> Any:
    """The last value is that of **kwargs: a new dict, without the names of the other parameters."""
    for name in taken:
        assume(name not in values[-1])
    return call(values[:-1] + (values[-1].copy(),))


def undefined_hint(name: str, is_type_parameter: bool) -> Any:
    if is_type_parameter:
        return TypeVar(name)
    found = module_attribute(import_module("typing", 0), name)
    return None if found is None else found[0]


def standard_name(module: str, name: str) -> tuple[Any, Any]:
    imported = import_module(module, 0)
    return imported, getattr(imported, name)


def name_in_module(module: Any, name: str) -> Any:
    return getattr(load(module), name)


def locate_module(name: str, level: int) -> Any:
    """As import_module, but it runs nothing."""
    if "." in name or (level and name):
        outer, _, last = name.rpartition(".")
        return find_child(locate_module(outer, level), last)
    return find_module(name, level)


def run_through_pytest(plan: object, modules: object, inputs: tuple[Any, ...], name_of: object) -> None:
    import_module("_testing.runner", 0).run_test(plan, modules, dict(inputs), name_of)
