"""The classes of attrs. An option that is not here makes the decorator one of unseen code."""

from typing import Any

from _pinaka.declared import is_class_variable
from _pinaka.namespaces import own_annotations
from _pinaka.native.classes import copy_class, define_function, find_abstract, own_member
from _pinaka.native.core import MISSING, class_members, is_opaque, lookup
from _pinaka.native.unseen import move_class_cell, unseen_name

from . import exceptions, validators

__all__ = ["exceptions", "validators"]


class _Nothing:
    pass


NOTHING: Any = _Nothing()


class Factory:
    def __init__(self, factory: Any, takes_self: bool = False) -> None:
        self.factory, self.takes_self = factory, takes_self


class _Field:
    """What field() gives. An input is made from these; see input/declared_fields.go."""

    name: str
    owner: type
    keyword: str | None
    is_checked = True

    def __init__(self, default: Any, given: dict[str, Any]) -> None:
        if [name for name in given if name not in _FIELD_OPTIONS] or not isinstance(given.get("eq", True), bool):
            unseen_name("attrs.field")()
        self.initial = default if given.get("factory") is None else Factory(given["factory"])
        validator = given.get("validator")
        self.metadata = (
            () if validator is None else tuple(validator) if isinstance(validator, (list, tuple)) else (validator,)
        )
        self.converter, self.alias, self.annotation = given.get("converter"), given.get("alias"), given.get("type")
        self.init, self.eq, self.kw_only = given.get("init", True), given.get("eq", True), given.get("kw_only", False)
        if isinstance(self.converter, (list, tuple)):
            unseen_name("attrs.converters.pipe")()

    def validator(self, method: Any) -> Any:
        self.metadata += (method,)
        return method

    def default(self, method: Any) -> Any:
        self.initial = Factory(method, True)
        return method


_FIELD_OPTIONS = ("factory", "validator", "converter", "alias", "type", "init", "eq", "kw_only", "repr", "metadata")


def ib(default: Any = NOTHING, validator: Any = None, **given: Any) -> Any:
    return _Field(default, given | {"validator": validator})


def field(*, default: Any = NOTHING, **given: Any) -> Any:
    return _Field(default, given)


def _own_fields(cls: type, auto: bool | None, kw_only: bool) -> dict[str, _Field]:
    members, annotations = class_members(cls), own_annotations(cls)
    written = [name for name in members if isinstance(members[name], _Field)]  # a made-up member makes the class unseen
    if auto is None:
        auto = all([name in annotations for name in written])
    fields = {}
    for name in [name for name in annotations if not is_class_variable(annotations[name])] if auto else written:
        made = fields[name] = members[name] if name in written else _Field(members.get(name, NOTHING), {})
        made.name, made.owner, made.annotation = name, cls, annotations.get(name, made.annotation)
        made.keyword, made.kw_only = (made.alias or name.lstrip("_")) if made.init else None, made.kw_only or kw_only
    return fields


def _initialise(self: Any, fields: list[_Field], values: tuple[Any, ...]) -> None:
    if lookup(type(self), "__attrs_pre_init__") is not MISSING:
        unseen_name("attrs.pre_init")()
    given = []
    for at, each in enumerate(fields):
        value = values[at]
        if isinstance(each.initial, Factory) and not is_opaque(value) and value is NOTHING:
            value = each.initial.factory(self) if each.initial.takes_self else each.initial.factory()
        if each.init or each.initial is not NOTHING:
            object.__setattr__(self, each.name, value if each.converter is None else each.converter(value))
            given.append(each)
    for each in given:
        for validator in each.metadata:
            validator(self, each, getattr(self, each.name))
    if lookup(type(self), "__attrs_post_init__") is not MISSING:
        self.__attrs_post_init__()


def _make_init(fields: list[_Field]) -> Any:
    """It is generated as source, so that a call of it binds as any other."""
    positional, by_keyword, values = ["__self__"], ["*"], []
    for at, each in enumerate(fields):
        default = f"__context__[2][{at}]"
        values.append(each.keyword or default)
        if each.keyword:
            (by_keyword if each.kw_only else positional).append(
                each.keyword + ("" if each.initial is NOTHING else "=" + default)
            )
    parameters = ", ".join(positional + by_keyword if len(by_keyword) > 1 else positional)
    body = f"__context__[0](__self__, __context__[1], ({''.join([value + ', ' for value in values])}))"
    defaults = [NOTHING if isinstance(each.initial, Factory) else each.initial for each in fields]
    return define_function(f"def make(__context__):\n def __init__({parameters}):\n  {body}\n return __init__\n")(
        (_initialise, fields, defaults)
    )


def _key(self: Any) -> tuple[Any, ...]:
    return tuple([getattr(self, name) for name, each in self.__declared_fields__.items() if each.eq])


def _comparison(compare: Any) -> Any:
    return lambda self, other: compare(_key(self), _key(other)) if type(other) is type(self) else NotImplemented


def _refuse(self: object, name: str, value: object = None) -> None:
    raise exceptions.FrozenInstanceError


def _set_checked(self: Any, name: str, value: object) -> None:
    each = self.__declared_fields__.get(name)
    if each is not None:
        value = value if each.converter is None else each.converter(value)
        for validator in each.metadata:
            validator(self, each, value)
    object.__setattr__(self, name, value)


def _build(cls: Any, options: dict[str, Any], is_modern: bool) -> Any:
    known = ("auto_attribs", "kw_only", "slots", "frozen", "eq", "order", "repr", "hash", "unsafe_hash", "weakref_slot")
    special = ("__init__", "__eq__", "__ne__", "__hash__", "__setattr__", "__getattr__", "__lt__")
    if (
        [name for name in options if name not in known]
        or len(cls.__bases__) > 1
        or issubclass(cls, BaseException)
        or [name for name in special if own_member(cls, name) is not MISSING]
    ):
        unseen_name("attrs.define")()
    own = _own_fields(cls, options.get("auto_attribs", None if is_modern else False), options.get("kw_only", False))
    inherited = getattr(cls, "__declared_fields__", {})
    fields = {name: inherited[name] for name in inherited if name not in own} | own
    is_frozen = options.get("frozen") or lookup(cls, "__setattr__") is _refuse
    init = _make_init(list(fields.values()))
    for name in own:
        own[name].is_guarded = is_frozen or is_modern  # type: ignore[attr-defined]
        if own_member(cls, name) is not MISSING:
            delattr(cls, name)
    cls.__declared_fields__, cls.__init__, cls.__attrs_attrs__ = fields, init, unseen_name("attrs.fields")
    positional = [name for name in fields if fields[name].init and not fields[name].kw_only]
    cls.__match_args__ = tuple(positional)  # type: ignore[misc]
    if options.get("repr", True) and not (is_modern and own_member(cls, "__repr__") is not MISSING):
        cls.__repr__ = unseen_name("attrs.repr")
    has_eq = options.get("eq", True)
    if has_eq:
        cls.__eq__ = _comparison(lambda a, b: a == b)
    if options.get("order", has_eq and not is_modern):
        cls.__lt__, cls.__le__ = _comparison(lambda a, b: a < b), _comparison(lambda a, b: a <= b)
        cls.__gt__, cls.__ge__ = _comparison(lambda a, b: a > b), _comparison(lambda a, b: a >= b)
    hashes = options.get("unsafe_hash", options.get("hash"))
    if hashes or (hashes is None and has_eq):
        cls.__hash__ = (lambda self: hash(_key(self))) if hashes or is_frozen else None
    if is_frozen:
        cls.__setattr__ = cls.__delattr__ = _refuse
    elif is_modern and [each for each in fields.values() if each.metadata or each.converter is not None]:
        cls.__setattr__ = _set_checked
    if own_member(cls, "_abc_impl") is not MISSING:
        find_abstract(cls)
    return move_class_cell(cls, copy_class(cls, tuple(own))) if options.get("slots", is_modern) else cls


def s(maybe_cls: type | None = None, **options: Any) -> Any:
    return (lambda cls: _build(cls, options, False)) if maybe_cls is None else _build(maybe_cls, options, False)


def define(maybe_cls: type | None = None, **options: Any) -> Any:
    return (lambda cls: _build(cls, options, True)) if maybe_cls is None else _build(maybe_cls, options, True)


def frozen(maybe_cls: type | None = None, **options: Any) -> Any:
    return define(maybe_cls, frozen=True, **options)


def dataclass(maybe_cls: type | None = None, **options: Any) -> Any:
    return s(maybe_cls, auto_attribs=True, **options)


def evolve(inst: Any, /, **changes: object) -> Any:
    for name, each in inst.__declared_fields__.items():
        if each.keyword and each.keyword not in changes:
            changes[each.keyword] = getattr(inst, name)
    return type(inst)(**changes)


attrs = attributes = s
attrib = attr = ib
mutable = define


def __getattr__(name: str) -> Any:
    return unseen_name("attrs." + name)
