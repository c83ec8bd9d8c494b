"""Reading the annotations in the body of a class, for the libraries that make fields of them."""

from typing import Any

from _pinaka.native.classes import SpecialForm, alias_origin
from _pinaka.native.core import GenericAlias, is_opaque


def form_of(hint: Any) -> str:
    """The name of a form of typing such as Literal[1], or ""."""
    origin = alias_origin(hint) if type(hint) is GenericAlias else hint
    return origin._name if type(origin) is SpecialForm else ""


def is_class_variable(annotation: Any) -> bool:
    if is_opaque(annotation):
        return False
    return "ClassVar" in annotation.partition("[")[0] if type(annotation) is str else form_of(annotation) == "ClassVar"
