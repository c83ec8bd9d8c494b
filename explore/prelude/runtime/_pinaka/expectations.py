"""What `tests` asserts of a concrete run, as Python text. What it cannot state it leaves out."""

from collections.abc import Callable
from typing import Any

from _pinaka.contracts import Snapshot
from _pinaka.coroutines import is_coroutine, run_coroutine, runs_asynchronously
from _pinaka.imports import import_module
from _pinaka.native.classes import own_member
from _pinaka.native.containers import changed_since, is_instance, keys_as_inserted, mark_heap, totally_ordered
from _pinaka.native.core import (
    MISSING,
    class_members,
    inherits,
    is_generator,
    is_library,
    is_opaque,
    lookup,
    not_modelled,
    own_fields,
    plain,
)
from _pinaka.native.observe import is_stateless_class, model_name

Namer = Callable[[type], str]

_DEEPEST = 4
_LONGEST = 2000
_MOST_ITEMS = 10
_ENDLESS = 10_000  # an iterator with this many items may have no end

# What shows the value of the library's objects.
_VIEWS = (
    ("Match", ("{}.span()", "{}.group()", "{}.groups()")),
    ("Pattern", ("{}.pattern", "{}.flags")),
    ("Fraction", ("{}.numerator", "{}.denominator")),
    ("Decimal", ("str({})",)),
    ("date", ("{}.isoformat()",)),
    ("time", ("{}.isoformat()",)),
    ("timedelta", ("{}.days", "{}.seconds", "{}.microseconds")),
    ("timezone", ("str({})",)),
    ("deque", ("list({})", "{}.maxlen")),
    ("ChainMap", ("{}.maps",)),
    ("Queue", ("list({}.queue)",)),
    ("mappingproxy", ("dict({})",)),
    ("dict_keys", ("list({})",)),
    ("dict_values", ("list({})",)),
    ("dict_items", ("list({})",)),
    ("complex", ("{}.real", "{}.imag")),
    ("bytearray", ("bytes({})",)),
    ("BaseException", ("{}.args",)),
)


def use_of(result: Any) -> str:
    """Says what a test must do with a result to run the call to its end."""
    if is_opaque(result):
        return "value"
    if is_coroutine(result):
        return "await"
    if runs_asynchronously(result):
        not_modelled("a test of an asynchronous generator")
    if _is_iterator(result):
        return "list"
    return "with" if is_library(type(result)) and type(result).__name__ == "_FromGenerator" else "value"


def _is_iterator(value: Any) -> bool:
    return is_library(type(value)) and lookup(type(value), "__next__") is not MISSING


def use_result(use: str, result: Any) -> Any:
    if use == "await":
        return run_coroutine(result)
    if use == "with":
        with result as entered:
            return entered
    if use != "list":
        return result
    if is_generator(result) and not model_name(result):  # the search has run it to its end
        return list(result)
    return _all_items(result)


def _all_items(iterator: Any) -> list[Any]:
    items = []
    for item in iterator:
        items.append(item)
        if len(items) == _ENDLESS:
            not_modelled("an endless iterator")
    return items


def assert_clause(
    clause: Callable[..., object], names: tuple[str, ...], call: Callable[..., Any], values: tuple[Any, ...]
) -> None:
    """Does what the test of a postcondition will. The names are those of the arguments if `__old__` needs them."""
    old = Snapshot()
    if names:
        for name, value in zip(names, import_module("copy", 0).deepcopy(values), strict=True):
            setattr(old, name, value)
    result = call(*values)
    if is_coroutine(result):
        not_modelled("a test of a coroutine")
    if not clause(*values, result, old):
        raise AssertionError


def assertions_on(
    name: str, value: Any, consumes: bool, runs: int, name_of: Namer, evaluate: Callable[[str], Any]
) -> tuple[str, ...]:
    return tuple(_Describer(consumes, runs, name_of, evaluate).describe(name, value, 0))


class _Describer:
    """Runs as much of the user's code as it is told to: 2 is `__repr__` and properties, 1 properties, 0 nothing."""

    def __init__(self, consumes: bool, runs: int, name_of: Namer, evaluate: Callable[[str], Any]) -> None:
        self.consumes, self.runs, self.name_of, self.evaluate = consumes, runs, name_of, evaluate
        self.around: list[Any] = []

    def describe(self, name: str, value: Any, depth: int) -> list[str]:
        if is_opaque(value) or depth > _DEEPEST:
            return []
        kind = type(value)
        if value is None or kind is bool or value is NotImplemented or value is Ellipsis:
            return [f"{name} is {value}"]
        if kind is float and value != value:
            return [f"math.isnan({name})"]
        literal = _literal(value, 0)
        if literal is not None and len(literal) <= _LONGEST:
            return [f"{name} == {literal}"]
        if kind is int:
            return [f"{name}.bit_length() == {value.bit_length()}", f"{name} % 1_000_003 == {value % 1_000_003}"]
        if kind in (list, tuple, str, bytes, dict, set, frozenset):
            return [f"len({name}) == {len(value)}", *self._items(name, value, depth)]
        if isinstance(value, type):
            spelling = self.name_of(value)
            return [f"{name} is {spelling}" if spelling else f"{name}.__name__ == {value.__name__!r}"]
        if _is_iterator(value):  # it serves once, so one assertion must say all
            items = _literal(_all_items(value), 0) if self.consumes and self.runs else None
            return [f"list({name}) == {items}"] if items else []
        if is_instance(value):
            if any([value is outer for outer in self.around]):
                return []
            self.around.append(value)
            stated = self._instance(name, value, depth)
            self.around.pop()
            return stated
        return self._views(name, value, depth) or [f"callable({name})" if callable(value) else f"{name} is not None"]

    def _items(self, name: str, value: Any, depth: int) -> list[str]:
        stated = []
        if type(value) is list or type(value) is tuple:
            for at in range(min(len(value), _MOST_ITEMS)):
                stated += self.describe(f"{name}[{at}]", value[at], depth + 1)
        elif type(value) is dict:
            for at, key in enumerate(list(value)[:_MOST_ITEMS]):
                literal = _literal(key, 0)
                if literal is None:
                    stated += self.describe(f"list({name})[{at}]", key, depth + 1)
                place = f"list({name}.values())[{at}]" if literal is None else f"{name}[{literal}]"
                stated += self.describe(place, value[key], depth + 1)
        return stated

    def _views(self, name: str, value: Any, depth: int) -> list[str]:
        models = [base.__name__ for base in type(value).__mro__ if is_library(base)]
        stated = []
        for view in [view for model, views in _VIEWS if model in models for view in views]:
            seen = self.evaluate("lambda value: " + view.format("value"))()(value)
            stated += self.describe(view.format(name), seen, depth + 1)
        return stated

    def _instance(self, name: str, value: Any, depth: int) -> list[str]:
        kind, fields = type(value), own_fields(value)
        spelling = self.name_of(kind)
        if _is_member(value, fields):
            return [f"{name} is {spelling}.{fields['_name_']}" if spelling else f"{name}.name == {fields['_name_']!r}"]
        own = [base for base in kind.__mro__ if not is_library(base)]
        if not own and kind.__name__ in ("HashCode", "InstanceNamespace", "ClassNamespace"):  # no classes of CPython's
            return []
        stated = [f"type({name}) is {spelling}" if spelling else f"type({name}).__name__ == {kind.__name__!r}"]
        shown = ""
        if self.runs > 1 and any([own_member(base, "__repr__") is not MISSING for base in own]):
            shown = repr(value)
            stated.append(f"repr({name}) == {shown!r}")
        parts = self._views(name, value, depth)
        if (wrapped := plain(value)) is not value:
            base = type(wrapped).__name__
            parts += self._wrapped(f"{base}({name})", value, wrapped, depth)
        public = {field: fields[field] for field in fields if own and _is_public(field, kind)}
        for field, item in (public | self._properties(value, own)).items():
            if not _is_shown(field, item, shown):
                parts += self.describe(f"{name}.{field}", item, depth + 1)
        if own and not shown and not parts:
            parts = self._last_resort(name, value, own, depth)
        return stated + parts

    def _wrapped(self, name: str, value: Any, wrapped: Any, depth: int) -> list[str]:
        """The conversion is run as the test will run it, since a subclass may override it."""
        if type(wrapped) in (dict, list, tuple, str, int, float, bytes, set, frozenset) and self.runs:
            return self.describe(name, type(wrapped)(value), depth + 1)
        return []

    def _properties(self, value: Any, own: list[type]) -> dict[str, Any]:
        found = {}
        for name in [name for base in own for name in class_members(base) if self.runs and not name.startswith("_")]:
            member = lookup(type(value), name)
            if name not in found and not is_opaque(member) and isinstance(member, property):
                mark = mark_heap()
                try:
                    item = getattr(value, name)
                except Exception:
                    item = MISSING  # it has tests of its own
                if changed_since(mark):
                    not_modelled("a property with effects")
                if item is not MISSING:
                    found[name] = item
        return found

    def _last_resort(self, name: str, value: Any, own: list[type], depth: int) -> list[str]:
        if self.runs > 1 and any([own_member(base, "__str__") is not MISSING for base in own]):
            return [f"str({name}) == {str(value)!r}"]
        fields = own_fields(value) if _has_plain_bases(type(value)) else {}
        return [
            line
            for field in fields
            if field.isidentifier() and not field.endswith("__")
            for line in self.describe(f"{name}.{field}", fields[field], depth + 1)
        ]


def _has_plain_bases(kind: type) -> bool:
    """A model's private fields are not CPython's."""
    return all([is_stateless_class(base) for base in kind.__mro__ if is_library(base)])


def _is_public(field: str, kind: type) -> bool:
    if not field.isidentifier() or field.startswith("_") or (field == "args" and inherits(kind, BaseException)):
        return False
    member = lookup(kind, field)  # a descriptor may keep its own state under that name
    return member is MISSING or is_opaque(member) or not (is_instance(member) or isinstance(member, property))


def _is_member(value: Any, fields: dict[str, Any]) -> bool:
    is_enum = any([is_library(base) and base.__name__ == "Enum" for base in type(value).__mro__])
    return is_enum and type(fields.get("_name_")) is str and fields["_name_"].isidentifier()


def _is_shown(field: str, item: Any, shown: str) -> bool:
    literal = _literal(item, 0)
    return literal is not None and (f"{field}={literal}," in shown or f"{field}={literal})" in shown)


def _literal(value: Any, depth: int) -> str | None:
    if is_opaque(value) or depth > 2 * _DEEPEST:
        return None
    kind = type(value)
    if kind is float and value - value != 0:
        return f"float('{value}')" if value == value else None
    if kind is int and value.bit_length() > 4 * _LONGEST:
        return None
    if value is None or kind in (bool, int, float, str, bytes, range):
        return repr(value)
    if kind is set or kind is frozenset:
        return _set_literal(value, depth)
    if kind not in (list, tuple, dict):
        return None
    parts = []
    for item in value:
        part = _literal(item, depth + 1)
        stored = _literal(value[item], depth + 1) if kind is dict else ""
        if part is None or stored is None:
            return None
        parts.append(f"{part}: {stored}" if kind is dict else part)
    text = ", ".join(parts)
    if kind is tuple:
        return f"({text},)" if len(parts) == 1 else f"({text})"
    return f"[{text}]" if kind is list else "{" + text + "}"


def _set_literal(items: Any, depth: int) -> str | None:
    members = keys_as_inserted(items)
    listed = _literal(sorted(members) if totally_ordered(members) else members, depth)
    if listed is None:
        return None
    return "{" + listed[1:-1] + "}" if items else "set()"
