"""Models of pydantic 2. A feature that is not here makes the call that needs it one of unseen code."""

from typing import Annotated, Any

from _pinaka.native.unseen import unseen_name

from .fields import Field, FieldInfo
from .functional_validators import field_validator, model_validator
from .main import BaseModel
from .validation import ValidationError

__all__ = ["BaseModel", "Field", "ValidationError", "field_validator", "model_validator"]

ConfigDict = dict

PositiveInt = Annotated[int, Field(gt=0)]
NegativeInt = Annotated[int, Field(lt=0)]
NonNegativeInt = Annotated[int, Field(ge=0)]
NonPositiveInt = Annotated[int, Field(le=0)]
PositiveFloat = Annotated[float, Field(gt=0)]
NegativeFloat = Annotated[float, Field(lt=0)]
NonNegativeFloat = Annotated[float, Field(ge=0)]
NonPositiveFloat = Annotated[float, Field(le=0)]


def _constrained(base: Any, constraints: dict[str, Any]) -> Any:
    annotated: Any = Annotated
    return annotated[base, FieldInfo(constraints)]


def conint(**constraints: Any) -> Any:
    return _constrained(int, constraints)


def confloat(**constraints: Any) -> Any:
    return _constrained(float, constraints)


def constr(**constraints: Any) -> Any:
    return _constrained(str, constraints)


def conlist(item_type: Any, **constraints: Any) -> Any:
    return _constrained(list[item_type], constraints)


def StringConstraints(**constraints: Any) -> Any:
    return FieldInfo(constraints)


def computed_field(member: Any = None, /, **options: object) -> Any:
    if member is None:
        return computed_field
    return property(member) if callable(member) else member


def __getattr__(name: str) -> Any:
    return unseen_name("pydantic." + name)
