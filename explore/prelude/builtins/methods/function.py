# pinaka-file: includes=any_function

from typing import Any

from _pinaka.dynamic import deferred_annotations, function_code
from _pinaka.namespaces import function_namespace, globals_of, unchanging_dict
from _pinaka.native.core import bind_descriptor, not_modelled
from _pinaka.native.reflection import annotations_of, code_of, defaults_of, module_of


@property  # type: ignore[misc]
def __code__(self: object) -> Any:
    return function_code(code_of(self))


@property  # type: ignore[misc]
def __defaults__(self: object) -> tuple[Any, ...] | None:
    return defaults_of(self)[0] or None


@property  # type: ignore[misc]
def __kwdefaults__(self: object) -> Any:
    pairs = defaults_of(self)[1]
    return unchanging_dict(dict(pairs)) if pairs else None


@property  # type: ignore[misc]
def __globals__(self: object) -> Any:
    return globals_of(module_of(self))


@property  # type: ignore[misc]
def __dict__(self: object) -> Any:
    code_of(self)  # it cuts the path for a function of ours
    return function_namespace(self)


@property  # type: ignore[misc,no-redef]
def __annotations__(self: Any) -> Any:
    """Of a function that has none, or defers them."""
    if annotations_of(self) is not None:
        return deferred_annotations(self)
    self.__annotations__ = {}
    return self.__annotations__


def __get__(self: object, instance: object, owner: object = None, /) -> Any:
    if instance is None and owner is None:
        not_modelled("__get__(None, None)")
    return self if instance is None else bind_descriptor(self, instance)
