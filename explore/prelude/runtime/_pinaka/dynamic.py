"""The helpers behind locals(), and behind the code that exec and eval run."""

from typing import Any

from _pinaka.namespaces import GlobalNamespace, globals_of, own_annotations
from _pinaka.native.classes import opaque
from _pinaka.native.core import MISSING, class_members, is_opaque, not_modelled, own_field
from _pinaka.native.interpreter import unreadable_text
from _pinaka.native.reflection import (
    annotations_of,
    builtin_named,
    cell_content,
    code_of,
    compile_text,
    module_of,
    python_version,
)


def frame_locals(snapshot: dict[str, Any], names: tuple[str, ...], /, *cells: object) -> dict[str, Any]:
    """Before 3.13 a call has one such dict, which each locals() brings up to date."""
    if python_version() >= 13:
        snapshot = {}
    for at in range(len(names)):
        value = cell_content(cells[at])
        if value is MISSING:
            snapshot.pop(names[at], None)
        else:
            snapshot[names[at]] = value
    return snapshot


def load_name(global_names: Any, local_names: Any, name: str) -> Any:
    for namespace in (global_names,) if local_names is None else (local_names, global_names):
        try:
            return namespace[name]
        except KeyError:
            pass
    given = global_names.get("__builtins__", MISSING) if type(global_names) is dict else MISSING
    if given is MISSING or is_opaque(given):
        if name in ("globals", "locals", "vars", "dir", "eval", "exec", "super") or name.startswith("__"):
            not_modelled(name + " within exec() or eval()")
        value = builtin_named(name)
    elif type(given) is dict:
        value = given.get(name, MISSING)
    else:
        not_modelled("builtins that are no dict")
    if value is MISSING:
        raise NameError(f"name '{name}' is not defined")
    return value


def delete_name(namespace: Any, name: str) -> None:
    if name not in namespace:
        raise NameError(f"name '{name}' is not defined")
    del namespace[name]


def run_text(source: Any, global_names: Any, local_names: Any, evaluates: bool) -> Any:
    if type(global_names) is not dict and type(global_names) is not GlobalNamespace:
        not_modelled("exec() or eval() with these globals")
    if local_names is not None and not isinstance(local_names, dict):
        not_modelled("exec() or eval() with locals that are no dict")
    if type(global_names) is dict and "__builtins__" not in global_names:
        global_names["__builtins__"] = opaque("the dict of the builtins")
    if type(source) is code and own_field(source, "_text") is not MISSING:
        text, evaluates = own_field(source, "_text"), own_field(source, "_evaluates")
    else:
        text = source_text(source).lstrip(" \t") if evaluates else source_text(source)
    return compile_text(text, evaluates)(global_names, global_names if local_names is None else local_names)


def source_text(source: object) -> str:
    if type(source) is not str:
        not_modelled("running what is no str")
    if "__future__" in source or "from ." in source:
        not_modelled("running text with such an import")
    return source


def compiled(text: str, evaluates: bool) -> Any:
    compile_text(text, evaluates)
    made: Any = code()
    made._text, made._evaluates = text, evaluates
    return made


def function_code(facts: tuple[Any, ...]) -> Any:
    made: Any = code()
    made._facts = facts
    return made


def _fact(of: object, at: int) -> Any:
    facts = own_field(of, "_facts")
    if facts is MISSING:
        not_modelled("looking into the code of a frame, or of compile()")
    return facts[at]


# pinaka: in-c final inexact-identity own-module
class code:
    """What compile() gives, or the part of a function's __code__ that describes how it is called."""

    __module__ = "builtins"

    @property
    def co_name(self) -> Any:
        return _fact(self, 0)

    @property
    def co_filename(self) -> Any:
        return unreadable_text("the file of some code")

    @property
    def co_qualname(self) -> Any:
        return _fact(self, 1)

    @property
    def co_varnames(self) -> Any:
        return _fact(self, 2)

    @property
    def co_argcount(self) -> Any:
        return _fact(self, 3)

    @property
    def co_posonlyargcount(self) -> Any:
        return _fact(self, 4)

    @property
    def co_kwonlyargcount(self) -> Any:
        return _fact(self, 5)

    @property
    def co_flags(self) -> Any:
        return _fact(self, 6)


def deferred_annotations(owner: Any) -> dict[str, Any]:
    """Evaluates what Python 3.14 has left for later, where no enclosing scope can give a name its meaning."""
    is_class = isinstance(owner, type)
    texts: Any = own_annotations(owner) if is_class else annotations_of(owner)
    name = owner.__qualname__ if is_class else code_of(owner)[1]
    if texts and ("." in name or not all([type(text) is str for text in texts.values()])):
        not_modelled("reading the deferred annotations of " + name)
    scope = globals_of(module_of(owner))
    try:
        return {key: run_text(texts[key], scope, class_members(owner) if is_class else None, True) for key in texts}
    except NameError:  # it may be a type parameter
        not_modelled("a deferred annotation with a name that is no global")
