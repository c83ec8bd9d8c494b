"""What a model says of one field."""

from typing import Any

from _pinaka.native.core import MISSING, same_object
from _pinaka.native.unseen import unseen_name

BOUNDS = ("gt", "ge", "lt", "le", "multiple_of", "min_length", "max_length")

# These play no part in validation.
_DESCRIPTIVE = (
    *("title", "description", "examples", "json_schema_extra", "deprecated", "serialization_alias"),
    *(
        "primary_key",
        "foreign_key",
        "unique",
        "index",
        "nullable",
        "ondelete",
        "sa_type",
        "sa_column",
        "sa_column_kwargs",
    ),
)


class FieldInfo:
    __constrains__ = True

    def __init__(self, given: dict[str, Any]) -> None:
        self.default = given.get("default", MISSING)
        self.default_factory = given.get("default_factory")
        self.alias = given.get("alias")
        self.pattern = given.get("pattern")
        for name in BOUNDS:
            setattr(self, name, given.get(name))
        known = ("default", "default_factory", "alias", *BOUNDS, *_DESCRIPTIVE)
        self.is_modelled = all([name in known or given[name] is None for name in given])


def Field(default: Any = MISSING, **given: Any) -> Any:
    if default is not MISSING and not same_object(default, ...):
        given["default"] = default
    return FieldInfo(given)


def __getattr__(name: str) -> Any:
    return unseen_name("pydantic.fields." + name)
