"""Data classes. Their methods are generated as source, so that calls of them bind as any other."""

# pinaka-file: interruptible

from typing import Any

from _pinaka.namespaces import own_annotations
from _pinaka.native.classes import (
    SpecialForm,
    alias_origin,
    copy_class,
    define_function,
    find_abstract,
    opaque,
    own_member,
    typing_form,
)
from _pinaka.native.core import MISSING as ABSENT
from _pinaka.native.core import GenericAlias, call_special, class_members, is_opaque, lookup, not_modelled
from _pinaka.native.interpreter import unreadable_text
from _pinaka.native.reflection import defers_annotations, python_version
from _pinaka.read_only import mappingproxy
from _pinaka.text import guarded_repr


class _Mark:
    pass


class FrozenInstanceError(AttributeError):
    pass


MISSING: Any = _Mark()
_FROM_FACTORY = _Mark()
KW_ONLY = typing_form("KW_ONLY")
InitVar = typing_form("InitVar")


class Field:
    name: str
    type: Any
    _role = ""  # or ClassVar, or InitVar

    def __init__(self, default: Any, factory: Any, flags: tuple[Any, ...], metadata: Any, kw_only: Any) -> None:
        self.default = default
        self.default_factory = factory
        self.init, self.repr, self.hash, self.compare = flags
        self.metadata = mappingproxy({} if metadata is None else metadata)
        self.kw_only = kw_only


def field(
    *,
    default: object = MISSING,
    default_factory: object = MISSING,
    init: bool = True,
    repr: bool = True,
    hash: bool | None = None,
    compare: bool = True,
    metadata: object = None,
    kw_only: object = MISSING,
    doc: object = MISSING,
) -> Field:
    if doc is not MISSING and python_version() < 14:
        raise TypeError("field() got an unexpected keyword argument 'doc'")
    if default is not MISSING and default_factory is not MISSING:
        raise ValueError("cannot specify both default and default_factory")
    if metadata is not None and not isinstance(metadata, dict):
        not_modelled("a field's metadata that is no dict")
    return Field(default, default_factory, (init, repr, hash, compare), metadata, kw_only)


def _role(annotation: Any) -> str:
    name = ""
    if is_opaque(annotation):
        return name
    if type(annotation) is GenericAlias:
        annotation = alias_origin(annotation)
    if type(annotation) is SpecialForm:
        name = annotation._name
    elif type(annotation) is str:
        name = annotation.split("[")[0].split(".")[-1].strip()
    return name if name in ("ClassVar", "InitVar", "KW_ONLY") else ""


def _declare(cls: type, name: str, annotation: object, kw_only: bool) -> Field:
    written = getattr(cls, name, MISSING)
    if type(written).__name__ == "member_descriptor":  # a slot is no default
        written = MISSING
    made = written if type(written) is Field else field(default=written)
    made.name, made.type, made._role = name, annotation, _role(annotation)
    if defers_annotations(cls):
        made.type = opaque("the deferred type of a field")
    if made.kw_only is MISSING:
        made.kw_only = kw_only
    if not made._role and lookup(type(made.default), "__hash__") is None:
        raise ValueError(f"mutable default for field {name} is not allowed: use default_factory")
    if made is own_member(cls, name):
        if made.default is MISSING:
            delattr(cls, name)
        else:
            setattr(cls, name, made.default)
            if not is_opaque(made.default):
                call_special(made.default, "__set_name__", cls, name)
    return made


def _collect(cls: type, frozen: bool, kw_only: bool) -> dict[str, Field]:
    found: dict[str, Field] = {}
    frozen_bases = []
    for base in cls.__mro__[:0:-1]:
        if is_dataclass(base):
            found.update(lookup(base, "__dataclass_fields__"))
            frozen_bases.append(lookup(base, "__dataclass_params__").frozen)
    if frozen_bases and (True in frozen_bases) != frozen:
        raise TypeError("cannot mix frozen and non-frozen dataclasses by inheritance")
    annotations = own_annotations(cls)
    for name, member in class_members(cls).items():
        if name not in annotations and not is_opaque(member) and type(member) is Field:
            raise TypeError(f"{name!r} is a field but has no type annotation")
    for name in annotations:
        if _role(annotations[name]) == "KW_ONLY":
            kw_only = True
        else:
            found[name] = _declare(cls, name, annotations[name], kw_only)
    return found


def _method(header: str, body: list[str], context: object = None) -> Any:
    """The body reads what it needs from outside as `__context__`."""
    lines = "".join(["  " + line + "\n" for line in body or ["pass"]])
    return define_function(f"def make(__context__):\n def {header}:\n{lines} return {header.split('(')[0]}\n")(context)


def _make_init(cls: type, declared: list[Field], frozen: bool, slots: bool) -> Any:
    positional, by_keyword, body = ["__self__"], ["*"], []
    for at, each in enumerate(declared):
        parameter = value = each.name
        default = f"__context__[{at}].default"
        if each.default_factory is not MISSING:
            parameter += "=__context__[-1]"
            value = f"{default}_factory()" + (f" if {value} is __context__[-1] else {value}" if each.init else "")
        elif each.default is not MISSING:
            parameter += "=" + default
            value = value if each.init else default if slots else ""
        elif not each.init:
            value = ""
        elif not each.kw_only and "=" in positional[-1]:
            raise TypeError(f"non-default argument '{each.name}' follows default argument")
        if each.init:
            (by_keyword if each.kw_only else positional).append(parameter)
        if value and not each._role:
            store = f"__context__[-2](__self__, '{each.name}', {value})"
            body.append(store if frozen else f"__self__.{each.name} = {value}")
    if lookup(cls, "__post_init__") is not ABSENT:
        body.append("__self__.__post_init__(" + ", ".join([each.name for each in declared if each._role]) + ")")
    parameters = ", ".join(positional + by_keyword if len(by_keyword) > 1 else positional)
    return _method(f"__init__({parameters})", body, (*declared, object.__setattr__, _FROM_FACTORY))


def _as_tuple(owner: str, chosen: list[Field]) -> str:
    return "(" + "".join([f"{owner}.{each.name}, " for each in chosen]) + ")"


def _make_comparison(name: str, operator: str, real: list[Field]) -> Any:
    compared = [each for each in real if each.compare]
    test = f"{_as_tuple('self', compared)} {operator} {_as_tuple('other', compared)}"
    if name == "__eq__" and python_version() >= 13:  # a NaN is no longer equal to itself
        test = " and ".join([f"self.{each.name} == other.{each.name}" for each in compared]) or "True"
        test = f"(self is other or {test})"
    return _method(f"{name}(self, other)", [f"return {test} if type(other) is type(self) else NotImplemented"])


def _make_repr(real: list[Field]) -> Any:
    def write(self: object) -> str:
        shown = [f"{each.name}={getattr(self, each.name)!r}" for each in real if each.repr]
        return type(self).__qualname__ + "(" + ", ".join(shown) + ")"

    def __repr__(self: object) -> str:
        return guarded_repr(self, write, "...")

    return __repr__


def _freeze(cls: Any, real: list[Field]) -> None:
    def refuse(self: object, name: str) -> None:
        if type(self) is cls or name in [each.name for each in real]:
            raise FrozenInstanceError(f"cannot assign to field '{name}'")

    def __setattr__(self: Any, name: str, value: object) -> None:
        refuse(self, name)
        super(cls, self).__setattr__(name, value)

    def __delattr__(self: Any, name: str) -> None:
        refuse(self, name)
        super(cls, self).__delattr__(name)

    _add(cls, "__setattr__", __setattr__, required=True)
    _add(cls, "__delattr__", __delattr__, required=True)


def _add(cls: type, name: str, member: object, required: bool = False) -> None:
    if own_member(cls, name) is ABSENT:
        setattr(cls, name, member)
    elif required:
        raise TypeError(f"Cannot overwrite attribute {name} in class {cls.__name__}")


def _set_hash(cls: Any, real: list[Field], options: Any, has_own: bool) -> None:
    if has_own and options.unsafe_hash:
        raise TypeError(f"Cannot overwrite attribute __hash__ in class {cls.__name__}")
    if options.unsafe_hash or (options.eq and options.frozen and not has_own):
        hashed = [each for each in real if (each.compare if each.hash is None else each.hash)]
        cls.__hash__ = _method("__hash__(self)", [f"return hash({_as_tuple('self', hashed)})"])
    elif options.eq and not has_own:
        cls.__hash__ = None


def _with_slots(cls: Any, real: list[Field], weakly: bool) -> Any:
    if own_member(cls, "__slots__") is not ABSENT:
        raise TypeError(f"{cls.__name__} already specifies __slots__")
    return copy_class(cls, tuple([each.name for each in real] + ["__weakref__"] * weakly))


class _Options:
    init = repr = eq = match_args = True
    order = unsafe_hash = frozen = kw_only = slots = weakref_slot = False

    def __init__(self, given: dict[str, bool]) -> None:
        for name in given:
            if own_member(_Options, name) is ABSENT:
                not_modelled("dataclass(" + name + "=...)")
            setattr(self, name, bool(given[name]))


def _process(cls: Any, options: _Options) -> Any:
    if not issubclass(type(cls), type):
        not_modelled("dataclass() of what is no class")
    if options.order and not options.eq:
        raise ValueError("eq must be true if order is true")
    if options.weakref_slot and not options.slots:
        raise TypeError("weakref_slot is True but slots is False")
    own_hash = own_member(cls, "__hash__")
    has_own_hash = own_hash is not ABSENT and not (own_hash is None and own_member(cls, "__eq__") is not ABSENT)
    found = _collect(cls, options.frozen, options.kw_only)
    cls.__dataclass_fields__, cls.__dataclass_params__ = found, options
    declared = [found[name] for name in found if found[name]._role != "ClassVar"]
    real = [each for each in declared if not each._role]
    if options.init:
        _add(cls, "__init__", _make_init(cls, declared, options.frozen, options.slots))
    if python_version() >= 13:
        _add(cls, "__replace__", replace)
    if options.repr:
        _add(cls, "__repr__", _make_repr(real))
    if options.eq:
        _add(cls, "__eq__", _make_comparison("__eq__", "==", real))
    if options.order:
        for name, operator in (("__lt__", "<"), ("__le__", "<="), ("__gt__", ">"), ("__ge__", ">=")):
            _add(cls, name, _make_comparison(name, operator, real), required=True)
    if options.frozen:
        _freeze(cls, real)
    _set_hash(cls, real, options, has_own_hash)
    if options.match_args:
        _add(cls, "__match_args__", tuple([each.name for each in declared if each.init and not each.kw_only]))
    if cls.__doc__ is None:
        cls.__doc__ = unreadable_text("the docstring that a dataclass has by default")
    if own_member(cls, "_abc_impl") is not ABSENT:
        find_abstract(cls)
    return _with_slots(cls, real, options.weakref_slot) if options.slots else cls


def dataclass(cls: type | None = None, /, **given: bool) -> Any:
    options = _Options(given)
    return (lambda cls: _process(cls, options)) if cls is None else _process(cls, options)


def make_dataclass(
    cls_name: str, fields: Any, *, bases: tuple[type, ...] = (), namespace: Any = None, **given: Any
) -> Any:
    members: dict[str, Any] = {"__module__": given.pop("module", None) or opaque("the module of a data class")}
    members.update(namespace or {})
    annotations = members["__annotations__"] = {}
    for entry in fields:
        name, annotation, *specified = (entry, "typing.Any") if isinstance(entry, str) else entry
        if not isinstance(name, str) or not name.isidentifier() or name in annotations or len(specified) > 1:
            raise TypeError(f"Invalid field: {entry!r}")
        annotations[name] = annotation
        if specified:
            members[name] = specified[0]
    return dataclass(type(cls_name, bases, members), **given)


def is_dataclass(obj: object) -> bool:
    return lookup(obj if isinstance(obj, type) else type(obj), "__dataclass_fields__") is not ABSENT


def _require_instance(obj: object, function: str) -> None:
    if not is_dataclass(type(obj)):
        raise TypeError(function + "() should be called on dataclass instances")


def fields(class_or_instance: Any) -> tuple[Field, ...]:
    if not is_dataclass(class_or_instance):
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([each for each in class_or_instance.__dataclass_fields__.values() if not each._role])


def replace(obj: Any, /, **changes: object) -> Any:
    _require_instance(obj, "replace")
    error = TypeError if python_version() >= 13 else ValueError
    for each in obj.__dataclass_fields__.values():
        if each._role == "ClassVar":
            continue
        if not each.init and each.name in changes:
            raise error(f"field {each.name} is declared with init=False, it cannot be specified with replace()")
        if each.init and each.name not in changes:
            if each._role and each.default is MISSING:
                raise error(f"InitVar '{each.name}' must be specified with replace()")
            changes[each.name] = getattr(obj, each.name)
    return type(obj)(**changes)


def _convert(value: Any, build: Any) -> Any:
    kind = type(value)
    if kind in (int, bool, float, str) or value is None:
        return value
    if is_dataclass(kind):
        return build([(each.name, _convert(getattr(value, each.name), build)) for each in fields(value)])
    if kind is list or kind is tuple:
        return kind([_convert(item, build) for item in value])
    if kind is dict:
        return {_convert(key, build): _convert(value[key], build) for key in value}
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return kind(*[_convert(item, build) for item in value])
    if isinstance(value, dict) and kind.__name__ == "defaultdict":
        return kind(value.default_factory, _convert(dict(value), build))  # type: ignore[attr-defined]
    if isinstance(value, dict) and kind.__name__ == "OrderedDict":
        return kind(_convert(dict(value), build))
    if isinstance(value, (list, tuple, dict)):
        not_modelled("converting a " + kind.__name__ + " in a dataclass")
    from copy import deepcopy

    return deepcopy(value)


def asdict(obj: object, *, dict_factory: Any = dict) -> Any:
    _require_instance(obj, "asdict")
    return _convert(obj, dict_factory)


def astuple(obj: object, *, tuple_factory: Any = tuple) -> Any:
    _require_instance(obj, "astuple")
    return _convert(obj, lambda pairs: tuple_factory([value for _, value in pairs]))
