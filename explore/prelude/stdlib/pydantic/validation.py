"""Validating a value against a type, where the outcome is plain. Any coercion beyond that is left to unseen code."""

from typing import Any, NoReturn

from _pinaka.declared import form_of
from _pinaka.native.classes import alias_origin
from _pinaka.native.core import MISSING, GenericAlias, UnionType, is_opaque, lookup, not_modelled, own_fields
from _pinaka.native.unseen import evaluate_in, is_made_up, made_up_result, unseen_name
from _pinaka.type_forms import class_behind

from .fields import FieldInfo


class ValidationError(ValueError):
    errors = unseen_name("pydantic.ValidationError.errors")
    error_count = unseen_name("pydantic.ValidationError.error_count")
    json = unseen_name("pydantic.ValidationError.json")
    title = unseen_name("pydantic.ValidationError.title")


def leave_unseen() -> NoReturn:
    """Makes the program's whole call one of unseen code."""
    unseen_name("pydantic.validation")()
    not_modelled("this use of pydantic")


def resolved(hint: Any, owner: type) -> Any:
    if is_opaque(hint) or type(hint) is not str:
        return hint
    try:
        return evaluate_in(owner, hint)
    except NameError:
        leave_unseen()


def validate(value: Any, hint: Any, owner: type) -> Any:
    if is_made_up(value):
        return made_up_result("pydantic", "pydantic.validate(...)")
    hint = resolved(hint, owner)
    if hint is Any or hint is object:
        return value
    if type(hint) is UnionType:
        return _validate_union(value, hint.__args__, owner)
    form = form_of(hint)
    args: Any = hint.__args__ if type(hint) is GenericAlias else ()
    if form == "Annotated":
        return constrain(validate(value, args[0], owner), args[1:])
    if form == "Literal":
        return _validate_literal(value, args)
    origin = class_behind(alias_origin(hint) if args else hint)
    if origin is list and type(value) is list:
        return [validate(item, args[0], owner) for item in value] if args else value.copy()
    if origin is dict and type(value) is dict:
        return (
            {validate(key, args[0], owner): validate(value[key], args[1], owner) for key in value}
            if args
            else value.copy()
        )
    if args or not isinstance(origin, type):
        leave_unseen()
    return _validate_class(value, origin)


def _validate_class(value: Any, cls: type) -> Any:
    kind = type(value)
    if kind is cls and cls is not set:
        return value
    if cls is int and kind is bool:
        return int(value)
    if cls is float and (kind is bool or (kind is int and -(2**53) <= value <= 2**53)):
        return float(value)
    is_model = lookup(cls, "__declared_fields__") is not MISSING and lookup(cls, "model_validate") is not MISSING
    if is_model and isinstance(value, cls):
        return value
    if is_model and kind is dict:
        return cls.model_validate(value)  # type: ignore[attr-defined]
    if cls in (int, float, bool, str, list, dict) and (value is None or (cls is str and kind in (int, float, bool))):
        raise ValidationError("the input is of the wrong type")
    leave_unseen()


def _validate_union(value: Any, members: tuple[Any, ...], owner: type) -> Any:
    others = [member for member in members if is_opaque(member) or member is not type(None)]
    if value is None and len(others) < len(members):
        return None
    if len(others) == 1:
        return validate(value, others[0], owner)
    if (
        type(value) not in (int, float, bool, str)
        or type(value) not in others
        or not all([isinstance(other, type) for other in others])
    ):
        leave_unseen()
    return value


def _validate_literal(value: Any, options: tuple[Any, ...]) -> Any:
    if not all([type(option) is type(value) for option in options]):
        leave_unseen()
    if value not in options:
        raise ValidationError("the input is none of the literals")
    return value


def constrain(value: Any, metadata: tuple[Any, ...]) -> Any:
    for item in metadata:
        if lookup(type(item), "__constrains__") is MISSING:
            if type(item) is not str:
                leave_unseen()
        elif isinstance(item, FieldInfo) and not item.is_modelled:
            leave_unseen()
        elif not is_made_up(value) and value is not None:
            for name, bound in own_fields(item).items():
                if (
                    name not in ("default", "default_factory", "alias", "is_modelled")
                    and bound is not None
                    and not _meets(value, name, bound)
                ):
                    raise ValidationError("the input breaks the constraint " + name)
    return value


def _meets(value: Any, name: str, bound: Any) -> Any:
    if type(value) in (str, list, dict) and name in ("min_length", "max_length"):
        return len(value) >= bound if name == "min_length" else len(value) <= bound
    if type(value) is int and type(bound) is int and name == "multiple_of":
        return value % bound == 0
    if type(value) not in (int, float) or name not in ("gt", "ge", "lt", "le"):
        leave_unseen()
    if name == "gt":
        return value > bound
    if name == "ge":
        return value >= bound
    return value < bound if name == "lt" else value <= bound
