"""BaseModel."""

from abc import ABCMeta
from typing import Any

from _pinaka.declared import is_class_variable
from _pinaka.namespaces import own_annotations
from _pinaka.native.classes import own_member, set_own_field
from _pinaka.native.core import (
    MISSING,
    GenericAlias,
    class_members,
    excuse,
    inherit_origin,
    is_library,
    is_opaque,
    lookup,
)
from _pinaka.native.unseen import is_made_up, made_up_result, open_class, parameter_names, unseen_name

from .fields import FieldInfo
from .validation import ValidationError, constrain, leave_unseen, validate

_SETTINGS = (
    *("frozen", "extra", "validate_assignment", "from_attributes", "orm_mode", "title", "json_schema_extra", "table"),
    *("env_file", "env_file_encoding", "env_prefix", "env_ignore_empty", "case_sensitive", "protected_namespaces"),
)


class _Field:
    """An input is made from these; see input/declared_fields.go."""

    def __init__(self, name: str, annotation: Any, owner: type, written: Any) -> None:
        self.annotation, self.owner = annotation, owner
        is_info = not is_opaque(written) and isinstance(written, FieldInfo)
        self.info = written if is_info else FieldInfo({} if written is MISSING else {"default": written})
        self.keyword, self.default = self.info.alias or name, self.info.default
        self.metadata: tuple[Any, ...] = (self.info,)
        self.is_guarded = False
        self.is_checked = True


def _is_field(name: str, annotation: Any) -> bool:
    return not name.startswith("_") and name != "model_config" and not is_class_variable(annotation)


def _hides_options(annotation: Any) -> bool:
    """A Field within Annotated may give a default or an alias."""
    if is_opaque(annotation):
        return False
    if type(annotation) is str:
        return "default" in annotation or "alias" in annotation
    infos = (
        [arg for arg in annotation.__args__ if not is_opaque(arg) and isinstance(arg, FieldInfo)]
        if type(annotation) is GenericAlias
        else []
    )
    return any(
        [info.default is not MISSING or info.default_factory is not None or info.alias is not None for info in infos]
    )


def _configure(cls: Any, keywords: dict[str, Any]) -> dict[str, Any]:
    config: dict[str, Any] = {}
    for base in cls.__mro__[::-1]:
        if own_member(base, "model_config") is not MISSING:
            config.update(own_member(base, "model_config"))
    if own_member(cls, "Config") is not MISSING:
        config.update({name: value for name, value in class_members(cls.Config).items() if not name.startswith("__")})
    return config | keywords


def _declare(cls: Any) -> dict[str, _Field]:
    fields: dict[str, _Field] = {}
    for base in cls.__mro__[:0:-1]:
        if own_member(base, "__declared_fields__") is not MISSING:
            for name, field in own_member(base, "__declared_fields__").items():
                fields[name] = _Field(name, field.annotation, field.owner, field.info)
        elif [name for name in own_annotations(base) if not name.startswith("_") and name != "model_config"]:
            cls.__is_modelled__ = False  # the fields of a plain base
    for name, annotation in own_annotations(cls).items():
        written = own_member(cls, name)
        if name.startswith("_") and not name.startswith("__"):
            setattr(cls, name, unseen_name("pydantic.PrivateAttr." + name))
        elif _is_field(name, annotation) and not is_made_up(written):  # that is a relationship, or the like
            fields[name] = _Field(name, annotation, cls, written)
            if written is not MISSING:
                delattr(cls, name)
            if _hides_options(annotation):
                cls.__is_modelled__ = False
        elif _is_field(name, annotation) and not cls.model_config.get("table"):
            cls.__is_modelled__ = False
    return fields


def _find_validators(cls: Any) -> list[tuple[str, Any, str]]:
    """Gives the name of each, the fields that it is for or None, and its mode."""
    found: dict[str, Any] = {}
    for base in cls.__mro__[::-1]:
        if is_library(base):
            continue
        for name, member in class_members(base).items():
            if is_opaque(member):
                if name not in own_annotations(base) and not name.startswith("__"):  # some other decorator has it
                    cls.__is_modelled__ = False
                continue
            function = member.__func__ if isinstance(member, (classmethod, staticmethod)) else member
            if type(function).__name__ == "function" and hasattr(function, "__validates__"):
                found[name] = (name, *function.__validates__)
    return list(found.values())


def _run(validator: Any, value: Any) -> Any:
    function = getattr(validator, "__func__", validator)
    takes_info = len(parameter_names(function)) > (1 if function is validator else 2)
    try:
        return validator(value, unseen_name("pydantic.ValidationInfo")) if takes_info else validator(value)
    except (ValueError, AssertionError) as cause:
        error = ValidationError("a validator refuses the input")
        inherit_origin(error, cause)
        if isinstance(cause, AssertionError):
            excuse(error)
        raise error from None


def _validate_field(cls: Any, name: str, value: Any) -> Any:
    field = cls.__declared_fields__[name]
    own = [
        (getattr(cls, method), mode)
        for method, names, mode in cls.__validators__
        if names and (name in names or "*" in names)
    ]
    for validator, mode in own[::-1]:
        if mode == "before":
            value = _run(validator, value)
    value = constrain(validate(value, field.annotation, field.owner), (field.info,))
    for validator, mode in own:
        if mode == "after":
            value = _run(validator, value)
    return value


def _default(info: FieldInfo) -> Any:
    if info.default_factory is not None:
        return info.default_factory()
    if info.default is MISSING or is_opaque(info.default) or type(info.default).__hash__ is not None:
        return info.default
    from copy import deepcopy

    return deepcopy(info.default)


def _fill(self: Any, data: Any) -> None:
    cls = type(self)
    if not cls.__is_modelled__:
        leave_unseen()
    for method, names, mode in cls.__validators__[::-1]:
        if names is None and mode == "before":
            data = _run(getattr(cls, method), data)
    if type(data) is not dict:
        leave_unseen()
    errors = []
    for name, field in cls.__declared_fields__.items():
        try:
            value = _validate_field(cls, name, data[field.keyword]) if field.keyword in data else _default(field.info)
            if value is MISSING:
                raise ValidationError("the field " + name + " is required")
            set_own_field(self, name, value)
        except ValidationError as error:
            errors.append(error)
    keywords = [field.keyword for field in cls.__declared_fields__.values()]
    if errors:
        raise errors[0]
    if cls.model_config.get("extra") == "forbid" and [key for key in data if key not in keywords]:
        raise ValidationError("extra inputs are not permitted")
    if lookup(cls, "model_post_init") is not lookup(BaseModel, "model_post_init"):
        _run(lambda model: model.model_post_init(None), self)
    _check_whole(self)


def _check_whole(self: Any) -> None:
    for method, names, mode in type(self).__validators__:
        if names is None and mode == "after":
            _run(getattr(type(self), method), self)


def _dump(value: Any) -> Any:
    if is_made_up(value) or value is None or type(value) in (int, float, bool, str):
        return value
    if type(value) is list:
        return [_dump(item) for item in value]
    return made_up_result("pydantic", "pydantic.dump(...)")


def _values(self: Any) -> list[tuple[str, Any]]:
    return [(name, getattr(self, name)) for name in type(self).__declared_fields__]


def _hash_values(self: Any) -> int:
    return hash(tuple([value for _, value in _values(self)]))


# pinaka: stateless complete
class BaseModel(metaclass=ABCMeta):  # noqa: B024
    model_config: dict[str, Any] = {}
    __declared_fields__: dict[str, _Field] = {}
    __validators__: list[tuple[str, Any, str]] = []
    __is_modelled__ = True

    def __init_subclass__(cls, **keywords: Any) -> None:
        config = cls.model_config = _configure(cls, keywords)
        fields = cls.__declared_fields__ = _declare(cls)
        validators = cls.__validators__ = _find_validators(cls)
        if [name for name in config if name not in _SETTINGS] or config.get("extra", "ignore") not in (
            "ignore",
            "forbid",
        ):
            cls.__is_modelled__ = False
        if [mode for _, _, mode in validators if mode not in ("before", "after")]:
            cls.__is_modelled__ = False
        for name, field in fields.items():
            # What runs after the check of a constraint may leave any value, and nothing checks a table's row.
            later = [
                mode for _, names, mode in validators if mode != "before" and names and (name in names or "*" in names)
            ]
            field.is_checked = cls.__is_modelled__ and not later and not config.get("table")
            field.is_guarded = bool(config.get("frozen") or config.get("validate_assignment"))
        if config.get("frozen") and own_member(cls, "__hash__") is MISSING:
            cls.__hash__ = _hash_values  # type: ignore[method-assign]
        if config.get("table") or not cls.__is_modelled__:
            open_class(cls, unseen_name("sqlmodel.SQLModel" if config.get("table") else "pydantic.BaseModel"))

    def __class_getitem__(cls, key: object) -> Any:
        return unseen_name("pydantic.BaseModel")[key]

    def __init__(self, /, **data: Any) -> None:
        _fill(self, data)

    def model_post_init(self, context: object, /) -> None:  # noqa: B027
        pass

    @classmethod
    def model_validate(cls, obj: Any, **options: object) -> Any:
        if (
            options
            or type(obj) is not dict
            or cls.model_config.get("table")
            or lookup(cls, "__init__") is not lookup(BaseModel, "__init__")
        ):
            leave_unseen()
        made = object.__new__(cls)
        _fill(made, obj)
        return made

    def model_dump(self, **options: object) -> Any:
        members = (
            [member for base in type(self).__mro__ for member in class_members(base).values() if not is_opaque(member)]
            if not options
            else []
        )
        if (
            options or not self.__is_modelled__ or [member for member in members if isinstance(member, property)]
        ):  # it may be a computed field
            return made_up_result("pydantic", "pydantic.BaseModel.model_dump(...)")
        return {name: _dump(value) for name, value in _values(self)}

    def __setattr__(self, name: str, value: object) -> None:
        cls, config = type(self), self.model_config
        if not cls.__is_modelled__:
            leave_unseen()
        if config.get("frozen") and not name.startswith("_"):
            raise ValidationError("the instance is frozen")
        if name.startswith("_") or config.get("table") or isinstance(lookup(cls, name), property):
            object.__setattr__(self, name, value)
        elif lookup(cls, name) is not MISSING:
            leave_unseen()
        elif name not in cls.__declared_fields__:
            raise (ValidationError if config.get("validate_assignment") else ValueError)(f"there is no field {name}")
        elif not config.get("validate_assignment"):
            set_own_field(self, name, value)
        elif [names for _, names, _ in cls.__validators__ if names is None]:
            leave_unseen()
        else:
            set_own_field(self, name, _validate_field(cls, name, value))

    def __eq__(self, other: object) -> Any:
        if not isinstance(other, BaseModel):
            return NotImplemented
        if not self.__is_modelled__ or [
            name for base in type(self).__mro__ for name in own_annotations(base) if name[0] == "_" and name[1:2] != "_"
        ]:
            leave_unseen()
        return type(other) is type(self) and _values(self) == _values(other)

    def __iter__(self) -> Any:
        return iter(_values(self))

    def __repr__(self) -> Any:
        leave_unseen()

    __str__ = __repr__


for _name in (
    *(
        "model_dump_json",
        "model_copy",
        "model_construct",
        "model_validate_json",
        "model_validate_strings",
        "model_json_schema",
    ),
    *(
        "model_rebuild",
        "model_fields",
        "model_computed_fields",
        "model_fields_set",
        "model_extra",
        "model_parametrized_name",
    ),
    *(
        "dict",
        "json",
        "copy",
        "construct",
        "parse_obj",
        "parse_raw",
        "parse_file",
        "from_orm",
        "schema",
        "schema_json",
        "validate",
    ),
    *(
        "update_forward_refs",
        "__fields__",
        "__fields_set__",
        "__signature__",
        "__class_vars__",
        "__private_attributes__",
    ),
    *(
        "__pydantic_fields__",
        "__pydantic_fields_set__",
        "__pydantic_extra__",
        "__pydantic_private__",
        "__pydantic_validator__",
    ),
):
    setattr(BaseModel, _name, unseen_name("pydantic.BaseModel." + _name))


def __getattr__(name: str) -> Any:
    return unseen_name("pydantic.main." + name)
