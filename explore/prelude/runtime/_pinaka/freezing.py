"""All that a caller can see of a value, as data that needs no heap, so that two runs can be compared.

A value is frozen to a scalar, a string, or a pair of a kind and a tuple of frozen parts. The kind is the
name of its class, or one of the marks below.
"""

from typing import Any

from _pinaka.imports import import_module
from _pinaka.native.containers import identity_key, is_instance, keys_as_inserted, totally_ordered
from _pinaka.native.core import (
    MISSING,
    class_members,
    inherits,
    is_library,
    is_opaque,
    lookup,
    not_modelled,
    own_fields,
    plain,
)
from _pinaka.native.observe import is_stateless_class, is_uniform, model_name, takes_nothing, tell_from_int
from _pinaka.native.text import latin1

_FIELD = "="  # a name and a value
_ENTRY = ":"  # a key and a value
_UNKNOWN = "?"  # what cannot be compared, in words
_HINT = "~"  # the same, but for this: two with the same words are alike

_DEEPEST = 200

# The library's classes whose whole value is in their fields and in the builtin value that they wrap.
# An instance of any other is unknown, as a model may keep less than CPython does.
_COMPARABLE = (
    "bytes", "dict", "float", "frozenset", "int", "list", "set", "str", "tuple",
    "ChainMap", "Counter", "OrderedDict", "defaultdict", "deque", "mappingproxy",
    "Enum", "Flag", "IntEnum", "IntFlag", "RegexFlag", "ReprEnum", "StrEnum", "Day",
    "Fraction", "LifoQueue", "PriorityQueue", "Queue", "Match", "Pattern", "_Immutable",
    "attrgetter", "itemgetter", "methodcaller", "partial", "closing", "nullcontext", "suppress",
)  # fmt: skip
# The fields that a model works with, and that are no part of the value.
_WORKING = (("deque", "_deque__changes"), ("Pattern", "_parsed"))
_DESCRIPTIVE = ("__annotations__", "__doc__", "__init__", "__module__", "__slots__")
_DESCRIPTORS = ("function", "staticmethod", "classmethod", "property", "cached_property", "member_descriptor")
_CALLABLE = ("function", "builtin_function_or_method", "method", "method_descriptor")


def _unknown(what: str) -> Any:
    return _UNKNOWN, (what,)


def is_identity_alone(value: Any) -> bool:
    """Tells a value of which there is nothing to see but which one it is."""
    return type(value) is object or _is_callable(type(value))


def _is_callable(kind: type) -> bool:
    return is_library(kind) and not _is_iterator(kind) and kind.__name__ in _CALLABLE


def _is_iterator(kind: type) -> bool:
    """One of the user's own is an object like any other."""
    return is_library(kind) and lookup(kind, "__next__") is not MISSING


class Freezer:
    """Runs none of the user's code. An iterator, or a function without parameters, is left in `pending`."""

    def __init__(self, arguments: tuple[Any, ...]) -> None:
        self.pending: list[Any] = []
        self.caveats: list[str] = []  # what the frozen values leave out
        self.classes: list[type] = []  # of the frozen values
        self._met: dict[object, Any] = {}
        self._around: dict[object, int] = {}
        for at, value in enumerate(arguments):
            if not is_opaque(value) and is_identity_alone(value):
                self._met.setdefault(identity_key(value), (_HINT, (f"argument {at + 1}",)))

    def freeze(self, value: Any) -> Any:
        if is_opaque(value):
            return _unknown("a value that is not modelled")
        kind = type(value)
        if kind is float:
            tell_from_int(value)  # an int given for a float may stay one in only one version
        if value is None or kind is int or kind is bool or kind is float:
            return value
        if kind is str:
            return value[:]
        if (kind is list or kind is tuple) and is_uniform(value):
            return kind.__name__, tuple(value)
        if isinstance(value, type):
            self._meet_class(value)
            return "class", (value.__name__,)
        key = identity_key(value)
        if key in self._met:
            return self._met[key]
        if key in self._around:
            return _HINT, (f"a cycle of length {len(self._around) - self._around[key]}",)
        if _is_callable(kind) or _is_iterator(kind):
            self._met[key] = self._function(value) if _is_callable(kind) else self._iterator(value)
            return self._met[key]
        if len(self._around) > _DEEPEST:
            not_modelled("comparing values that nest this deeply")
        self._around[key] = len(self._around)
        parts = self._instance(value) if is_instance(value) else self._builtin(value)
        del self._around[key]
        return kind.__name__, tuple(parts)

    def _iterator(self, iterator: Any) -> Any:
        self.pending.append(iterator)
        model = model_name(iterator)
        return "iterator", ((_HINT, (f"the class of {model}",)) if model else type(iterator).__name__, len(self._met))

    def _function(self, function: Any) -> Any:
        if model := model_name(function):
            return "function", ((_HINT, (model,)),)
        if not takes_nothing(function):
            return "function", (_unknown("a function"),)
        self.pending.append(function)
        return "function", ((_HINT, (f"function {len(self._met) + 1}",)),)

    def _builtin(self, value: Any) -> list[Any]:
        kind = type(value)
        if kind is dict:
            return [(_ENTRY, (self.freeze(key), self.freeze(item))) for key, item in value.items()]
        if kind is bytes or kind is bytearray:
            return [latin1(value)]
        if kind is set or kind is frozenset:
            parts = keys_as_inserted(value)
            parts = sorted(parts) if totally_ordered(parts) else parts
        elif kind is range or kind is slice:
            parts = [value.start, value.stop, value.step]
        elif kind is complex:
            parts = [value.real, value.imag]
        elif kind.__name__ in ("list", "tuple", "dict_keys", "dict_values", "dict_items"):
            parts = value
        elif value is NotImplemented or value is Ellipsis:
            parts = []
        else:
            return [_unknown(f"a '{kind.__name__}'")]
        return [self.freeze(part) for part in parts]

    def _instance(self, value: Any) -> list[Any]:
        kind = type(value)
        # A model that holds one value in several forms names the parts that a program can see.
        if is_library(kind) and (seen := lookup(kind, "_seen_parts")) is not MISSING:
            return [(_FIELD, (name, self.freeze(part))) for name, part in seen(value).items()]
        models = [base.__name__ for base in kind.__mro__ if _keeps_state(base)]
        for model in ["object"] if kind is object else models:
            if model not in _COMPARABLE:
                return [_unknown(f"a '{model}'")]
        self._meet_class(kind)
        fields = own_fields(value)
        for model, name in _WORKING:
            if model in models:
                fields.pop(name, None)
        if "defaultdict" in models:
            fields.setdefault("default_factory", None)
        named = [(name, fields[name]) for name in sorted(fields)]
        wrapped = plain(value)
        if inherits(kind, tuple) and type(names := lookup(kind, "_fields")) is tuple and len(names) == len(wrapped):
            named = [*zip(names, wrapped, strict=True), *named]
            wrapped = value
        parts = [] if wrapped is value else [self.freeze(wrapped)]
        return parts + [(_FIELD, (name, self.freeze(item))) for name, item in named]

    def _meet_class(self, cls: type) -> None:
        """The methods of other classes are compared on their own, as entry points."""
        if not is_library(cls) and "<locals>" in cls.__qualname__:
            self.caveats.append("a class that a function defines")
        if not any([cls is other for other in self.classes]):
            self.classes.append(cls)


def freeze_classes(classes: list[type]) -> tuple[Any, ...]:
    """Freezes the bases and the attributes of the user's classes, and of those that the attributes lead to."""
    freezer = Freezer(())
    freezer.classes = list(classes)
    frozen = []
    for cls in freezer.classes:
        if not is_library(cls):
            bases = tuple([base.__name__ for base in cls.__mro__])
            frozen.append(("class", (("tuple", bases), *_class_parts(cls, freezer))))
    if freezer.pending or freezer.caveats:
        return (_unknown("the attributes of a class"),)
    return tuple(frozen)


def _class_parts(cls: type, freezer: Freezer) -> list[Any]:
    """Methods and private names are left out. Of a special name it counts only whether it is set."""
    attributes: dict[str, Any] = {}
    for base in reversed(cls.__mro__):
        if not is_library(base):
            attributes.update(class_members(base))
    parts = []
    for name in sorted(attributes):
        value = attributes[name]
        if name.startswith("__") and name not in _DESCRIPTIVE:
            parts.append((_FIELD, (name, value is None)))
        elif not name.startswith("_") and not _is_method_or_field(value):
            parts.append((_FIELD, (name, freezer.freeze(value))))
    return parts


def _is_method_or_field(member: object) -> bool:
    return not is_opaque(member) and is_library(type(member)) and type(member).__name__ in _DESCRIPTORS


def _keeps_state(cls: type) -> bool:
    """An exception keeps its own in fields."""
    return is_library(cls) and not is_stateless_class(cls) and not inherits(cls, BaseException)


def same_frozen(a: Any, b: Any, caveats: list[str]) -> bool:
    """Tells whether no difference shows. What could not be compared is added to the caveats."""
    for one, other in ((a, b), (b, a)):
        if type(one) is tuple and one[0] in (_UNKNOWN, _HINT):
            if one[0] == _UNKNOWN or type(other) is not tuple or other[0] != _HINT or one[1] != other[1]:
                caveats.append(one[1][0])
            return True
    if type(a) is not type(b):
        return False
    if type(a) is float:
        return _same_float(a, b)
    if type(a) is not tuple:
        return bool(a == b)
    (kind, parts), (other_kind, other_parts) = a, b
    if kind != other_kind or len(parts) != len(other_parts):
        return False
    if kind == "set" or kind == "frozenset":
        return _same_in_any_order(parts, list(other_parts), caveats)
    if is_uniform(parts) and is_uniform(other_parts):
        if not parts:
            return True
        if type(parts[0]) is not float:
            return type(parts[0]) is type(other_parts[0]) and parts == other_parts
    for at in range(len(parts)):
        if not same_frozen(parts[at], other_parts[at], caveats):
            return False
    return True


def _same_in_any_order(parts: tuple[Any, ...], others: list[Any], caveats: list[str]) -> bool:
    before = len(caveats)
    for part in parts:
        for at in range(len(others)):
            if same_frozen(part, others[at], caveats):
                del others[at]
                break
        else:
            return len(caveats) > before  # a doubtful match may have taken this one's
    return True


def _same_float(a: float, b: float) -> bool:
    if a != b:
        return a != a and b != b
    copysign = import_module("math", 0).copysign
    return a != 0 or bool(copysign(1, a) == copysign(1, b))


def frozen_text(frozen: Any) -> str:
    """Shows a concrete value, with its first items only."""
    most_items, most_bits = 40, 1000
    if type(frozen) is int and frozen.bit_length() > most_bits:
        return f"<an int of {frozen.bit_length()} bits>"
    if type(frozen) is not tuple:
        return repr(frozen)
    kind, parts = frozen
    if kind == _UNKNOWN:
        return "..."
    if kind == _HINT or kind == "class":
        return str(parts[0]) if kind == "class" else f"<{parts[0]}>"
    if kind == "iterator" or kind == "function":
        return f"<{parts[0] if type(parts[0]) is str else kind}>"
    if kind == _FIELD:
        return f"{parts[0].rpartition('__')[2] or parts[0]}={frozen_text(parts[1])}"
    if kind == "bytes" and len(parts) == 1 and type(parts[0]) is str:
        return "b" + ascii(parts[0])
    texts = [frozen_text(part) for part in parts[:most_items]] + ["..."] * (len(parts) > most_items)
    if kind == _ENTRY:
        return ": ".join(texts)
    text = ", ".join(texts)
    if kind == "tuple":
        return f"({text},)" if len(parts) == 1 else f"({text})"
    if kind == "dict" or (kind == "set" and parts):
        return "{" + text + "}"
    return f"[{text}]" if kind == "list" else f"{kind}({text})"
