"""Enumerations. A class keeps its members in `_member_map_`, and those that are no alias in `_members_`."""

from typing import Any

from _pinaka.imports import import_module
from _pinaka.namespaces import unchanging_dict
from _pinaka.native.classes import opaque, own_member, provides
from _pinaka.native.core import MISSING, allocate, inherits, is_library, lookup, not_modelled, own_field
from _pinaka.native.text import verbatim
from _pinaka.operators import alike


class auto:
    def __init__(self, value: object = None) -> None:
        if value is not None:
            not_modelled("auto() with a value")


class member:
    def __init__(self, value: object) -> None:
        self.value = value


class nonmember:
    def __init__(self, value: object) -> None:
        self.value = value


class _Body(dict):  # type: ignore[type-arg]
    """The namespace of a class statement, which tells members from the rest."""

    def __init__(self, base: Any, name: str) -> None:
        self.private = f"_{name}__"
        self.given: dict[str, Any] = {}
        self.ignored: list[str] = []
        self.next_value = None if base is None else base._generate_next_value_

    def __setitem__(self, name: str, value: Any) -> None:
        if name in self.given:
            raise TypeError(f"'{name}' already defined")
        if name == "_generate_next_value_":
            self.next_value = value
        elif name == "_ignore_":
            self.ignored = [name, *(value.replace(",", " ").split() if isinstance(value, str) else value)]
        elif type(value) is nonmember:
            value = value.value
        elif name in self.ignored or name.startswith(self.private):
            pass
        elif self.next_value is not None and _names_member(name, value):
            if name in self:
                raise TypeError(f"'{name}' already defined")
            value = self.given[name] = self.resolved(name, value.value if type(value) is member else value)
        dict.__setitem__(self, name, value)

    def resolved(self: Any, name: str, value: Any) -> Any:
        if type(value) is tuple and auto in [type(item) for item in value]:
            not_modelled("auto() within a tuple")
        return self.next_value(name, 1, len(self.given), list(self.given.values())) if type(value) is auto else value


def _names_member(name: str, value: object) -> bool:
    if name[0] == "_" and name[-1] == "_":
        if name[:2] != "__" and name not in ("_missing_", "_boundary_"):
            not_modelled("the name " + name + " in an enumeration")
        return False
    if isinstance(value, type):
        if "." not in value.__qualname__:
            return True
        not_modelled("a nested class within an enumeration")
    return type(value) is member or not provides(type(value), "__get__")


def _mixin(cls: type) -> Any:
    """The builtin class of which the members are instances too, or None. A plain class may add methods."""
    for base in cls.__mro__:
        if base in (int, str, float, tuple, bytes):
            return base
        if not isinstance(base, EnumType) and base is not object:
            own = [name for name in ("__new__", "__dataclass_fields__") if own_member(base, name) is not MISSING]
            if own or is_library(base):
                not_modelled("an enumeration mixed with " + base.__name__)
    return None


def _class_of_values(cls: type, mixin: type) -> Any:
    """The builtin class, or the program's subclass of it that is mixed in."""
    return [base for base in cls.__mro__ if not isinstance(base, EnumType) and inherits(base, mixin)][0]


def _new_member(cls: Any, name: str | None, value: Any, custom_new: Any = MISSING) -> Any:
    mixin = _mixin(cls)
    args = value if type(value) is tuple and mixin is not tuple else (value,)
    if custom_new is not MISSING:
        member = custom_new.__func__(cls, *args)
        if not isinstance(member, cls):
            not_modelled("a member that is no instance of its enumeration")
    elif mixin is None:
        member = allocate(cls)
    elif inherits(cls, StrEnum) and len(args) < 2 and not (args and isinstance(args[0], str)):
        raise TypeError("a member of a StrEnum must be a string")
    else:
        member = mixin.__new__(cls, *args)
    if own_field(member, "_value_") is MISSING:
        member._value_ = value if mixin is None else _class_of_values(cls, mixin)(*args)
    member._name_ = name
    member.__init__(*args)
    return member


def _add_member(cls: Any, member: Any) -> None:
    name = member._name_
    same = [other for other in cls._member_map_.values() if other._value_ == member._value_]
    if same:
        member = same[0]
    elif not inherits(cls, Flag):
        cls._members_.append(member)
    elif type(member._value_) is not int or member._value_ < 0:
        not_modelled("a flag that is no natural number")
    elif member._value_ and not member._value_ & (member._value_ - 1):
        cls._members_.append(member)
    inherited = lookup(cls, name)
    shown = member
    if type(inherited) is _OfMembers:
        shown = _OfMembers(inherited.fget)
        shown._namesake = member
    type.__setattr__(cls, name, shown)
    cls._member_map_[name] = member


class EnumType(type):
    _members_: list[Any]
    _member_map_: dict[str, Any]

    @classmethod
    def __prepare__(meta, name: str, bases: tuple[Any, ...], **options: Any) -> Any:  # type: ignore[override]
        if [key for key in options if key != "boundary"]:
            not_modelled("a keyword of an enumeration")
        if bases and (not isinstance(bases[-1], EnumType) or bases[-1]._member_map_):
            raise TypeError("an enumeration's last base must be an enumeration without members")
        return _Body(bases[-1] if bases else None, name)

    def __new__(meta, name: str, bases: tuple[type, ...], body: _Body, **options: Any) -> Any:
        if type(body) is not _Body:
            not_modelled("calling the metaclass of enumerations")
        namespace = {key: body[key] for key in body if key not in body.given and key not in body.ignored}
        if options.get("boundary") is not None:
            namespace["_boundary_"] = options["boundary"]
        cls = super().__new__(meta, name, bases, namespace | {"_members_": [], "_member_map_": {}})
        for key in body.given:
            _add_member(cls, _new_member(cls, key, body.given[key], _custom_new(cls)))
        if bases and (body.given or not is_library(cls)):
            _choose_text(cls)
        return cls

    def __call__(cls: Any, value: Any, *more: Any, **options: Any) -> Any:
        if not cls._member_map_:
            return _from_names(cls, value, *more, **options)
        if type(value) is cls:
            return value
        if options or (more and not more[0]):  # releases of 3.12 differ on a false one
            not_modelled("these arguments for an enumeration with members")
        value = (value, *more) if more else value
        for member in cls._member_map_.values():
            if member._value_ == value or (type(value) is float and alike(member._value_, value)):
                return member
        found = cls._missing_(value)
        if found is None:
            raise ValueError(verbatim(f"{value!r} is not a valid {cls.__qualname__}"))
        if not isinstance(found, cls):
            raise TypeError("_missing_ returned neither None nor a member")
        return found

    def __getitem__(cls, name: str) -> Any:
        return cls._member_map_[name]

    def __iter__(cls) -> Any:
        return iter(cls._members_)

    def __reversed__(cls) -> Any:
        return reversed(cls._members_)

    def __len__(cls) -> int:
        return len(cls._members_)

    def __bool__(cls) -> bool:
        return True

    def __contains__(cls, value: object) -> bool:
        if isinstance(value, cls):
            return True
        if inherits(cls, Flag) or not provides(type(value), "__hash__"):
            not_modelled("this test of membership in an enumeration")
        return value in [member._value_ for member in cls._members_]

    def __setattr__(cls, name: str, value: object) -> None:
        if name in cls._member_map_:
            raise AttributeError(f"cannot reassign member '{name}'")
        type.__setattr__(cls, name, value)

    def __repr__(cls) -> str:
        return f"<{'flag' if inherits(cls, Flag) else 'enum'} '{cls.__name__}'>"

    @property
    def _member_names_(cls) -> list[str]:
        return [each._name_ for each in cls._members_]

    @property
    def _value2member_map_(cls) -> Any:
        if inherits(cls, Flag):
            not_modelled("the values that a class of flags has seen")
        return unchanging_dict({each._value_: each for each in cls._members_})

    def _convert_(cls, name: str, module: str, filter: Any, source: Any = None, **options: Any) -> Any:
        """Turns some constants of a module into members, as `signal` and `socket` do."""
        if source is not None or options:
            not_modelled("_convert_() with these arguments")
        names = import_module(module, 0).__dict__
        chosen = sorted([(value, key) for key, value in names.items() if filter(key)])
        made = _from_names(cls, name, [(key, value) for value, key in chosen], module=module)
        names.update(made._member_map_, **{name: made})
        return made

    @property
    def __members__(cls) -> Any:
        from _pinaka.read_only import mappingproxy

        return mappingproxy(cls._member_map_)


EnumMeta = EnumType


def _custom_new(cls: type) -> Any:
    for base in cls.__mro__:
        if (base is cls or not is_library(base)) and own_member(base, "__new__") is not MISSING:
            return own_member(base, "__new__")
    return MISSING


def _choose_text(cls: type) -> None:
    """A member prints as one, though a mixed-in class comes first among the bases. Under ReprEnum only repr does."""
    mixin = _mixin(cls)
    for name in ("__repr__", "__str__", "__format__") if mixin else ():
        if own_member(cls, name) is not MISSING:
            continue
        if name != "__repr__" and ReprEnum in cls.__bases__:
            type.__setattr__(cls, name, _value_text if name == "__str__" else lookup(mixin, name))
        elif lookup(cls, name) is lookup(mixin, name):
            type.__setattr__(cls, name, lookup(cls.__bases__[-1], name))


def _from_names(base: Any, name: str, names: Any = None, *more: Any, start: int = 1, **options: Any) -> Any:
    module, mixin = options.pop("module", None), options.pop("type", None)
    qualname, boundary = options.pop("qualname", name), options.pop("boundary", None)
    if more or options or base is ReprEnum:
        not_modelled("making an enumeration with these arguments")
    if names is None:
        raise TypeError("an enumeration without members has no values")
    body = _Body(base, name)
    if isinstance(names, str):
        names = names.replace(",", " ").split()
    for entry in names.items() if isinstance(names, dict) else names:
        if isinstance(entry, str):
            entry = entry, base._generate_next_value_(entry, start, len(body.given), list(body.given.values()))
        key, value = entry
        body[key] = value
    dict.__setitem__(body, "__module__", opaque("the module of an enumeration") if module is None else module)
    body["__qualname__"] = qualname
    return type(base)(name, (base,) if mixin is None else (mixin, base), body, boundary=boundary)


class _OfMembers:
    """A property that the class itself does not show. It shows the member of that name, if there is one."""

    def __init__(self, fget: Any, fset: object = None, fdel: object = None, doc: object = None) -> None:
        if fset is not None or fdel is not None:
            not_modelled("an enum.property that can be changed")
        self.fget, self._namesake = fget, MISSING

    def __get__(self, member: object, owner: object = None) -> Any:
        if member is not None:
            return self.fget(member)
        if self._namesake is MISSING:
            raise AttributeError(self.fget.__name__)
        return self._namesake

    def __set__(self, member: object, value: object) -> None:
        raise AttributeError(f"cannot set the {self.fget.__name__} of a member")


class Enum(metaclass=EnumType):
    _name_: Any
    _value_: Any

    def __init__(self, *args: object) -> None:
        pass

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        if any([type(value) is not int for value in last_values]):
            not_modelled("auto() after a value that is no int")
        return max(last_values) + 1 if last_values else start

    @classmethod
    def _missing_(cls, value: object) -> Any:
        return None

    @_OfMembers
    def name(self) -> Any:
        return self._name_

    @_OfMembers
    def value(self) -> Any:
        return self._value_

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __hash__(self) -> int:
        return hash(self._name_)

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: object) -> Any:
        return self


class ReprEnum(Enum):
    pass


def _value_text(self: Enum) -> str:
    return str(self._value_)


class IntEnum(int, ReprEnum):
    __repr__ = Enum.__repr__
    __str__ = _value_text


class StrEnum(str, ReprEnum):
    __repr__ = Enum.__repr__
    __str__ = _value_text

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return name.lower()


class Flag(Enum):
    _boundary_ = "strict"

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return 1 << max(last_values).bit_length() if last_values else start

    @classmethod
    def _missing_(cls: Any, value: Any) -> Any:
        """Makes the combination of some flags, once for each."""
        if not isinstance(value, int):
            return None
        parts = [flag for flag in cls._members_ if value & flag._value_]
        known = sum([flag._value_ for flag in parts])
        if type(value) is not int or known != value:
            named = 0
            for flag in cls._member_map_.values():
                named |= flag._value_
            strict = cls._boundary_ == "strict"
            if strict and value > 0 and value >> named.bit_length():
                raise ValueError(f"{cls!r} invalid value {value!r}")
            if cls._boundary_ != "keep" or type(value) is not int or value < 0 or (value - known) & named:
                not_modelled("a value of a flag with bits that have no name")
        if own_member(cls, "_combined_") is MISSING:
            cls._combined_ = {}
        if value not in cls._combined_:
            names = [flag._name_ for flag in parts] + ([str(value - known)] if parts and value != known else [])
            cls._combined_[value] = _new_member(cls, "|".join(names) or None, value)
        return cls._combined_[value]

    def _combine_with(self: Any, other: Any, operation: Any) -> Any:
        if isinstance(other, type(self)) or (isinstance(self, int) and isinstance(other, int)):
            return type(self)(operation(self._value_, other._value_ if isinstance(other, Flag) else other))
        return NotImplemented

    def __or__(self, other: object) -> Any:
        return self._combine_with(other, int.__or__)

    def __and__(self, other: object) -> Any:
        return self._combine_with(other, int.__and__)

    def __xor__(self, other: object) -> Any:
        return self._combine_with(other, int.__xor__)

    __ror__, __rand__, __rxor__ = __or__, __and__, __xor__

    def __invert__(self: Any) -> Any:
        unnamed = self._value_ != sum([flag._value_ for flag in self])
        boundary = type(self)._boundary_
        if boundary == "eject" or (boundary == "keep" and (unnamed or not isinstance(self, int))):
            not_modelled("inverting a flag with this boundary")
        return type(self)(sum([flag._value_ for flag in type(self) if not flag._value_ & self._value_]))

    def __contains__(self, other: Any) -> Any:
        if not isinstance(other, type(self)):
            raise TypeError("unsupported operand type(s) for 'in'")
        return other._value_ & self._value_ == other._value_

    def __iter__(self) -> Any:
        return iter([flag for flag in type(self)._members_ if flag._value_ & self._value_])

    def __len__(self) -> int:
        return self._value_.bit_count()  # type: ignore[no-any-return]

    def __bool__(self) -> bool:
        return bool(self._value_)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._value_}>" if self._name_ is None else Enum.__repr__(self)

    def __str__(self) -> str:
        return f"{type(self).__name__}({self._value_})" if self._name_ is None else Enum.__str__(self)


class IntFlag(int, ReprEnum, Flag):
    _boundary_ = "keep"
    __repr__ = Flag.__repr__
    __str__ = _value_text
    __or__ = __ror__ = Flag.__or__
    __and__ = __rand__ = Flag.__and__
    __xor__ = __rxor__ = Flag.__xor__
    __invert__ = Flag.__invert__


def unique(enumeration: Any) -> Any:
    for name, member in enumeration._member_map_.items():
        if member._name_ != name:
            raise ValueError(f"duplicate values found in {enumeration!r}")
    return enumeration


def __getattr__(name: str) -> Any:
    """The rarer names are loaded on first use."""
    if name == "property":
        return _OfMembers
    rest = import_module("_enum_tools", 0)
    return getattr(rest, name) if name in rest.__all__ else opaque("enum." + name)
