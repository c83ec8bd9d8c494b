"""The decorators of validators, which only mark their functions."""

from typing import Any

from _pinaka.native.unseen import parameter_names, unseen_name


def _marker(fields: tuple[str, ...] | None, mode: str) -> Any:
    def mark(member: Any) -> Any:
        function: Any = member.__func__ if isinstance(member, (classmethod, staticmethod)) else member
        function.__validates__ = (fields, mode)
        return classmethod(member) if function is member and parameter_names(member)[:1] == ("cls",) else member

    return mark


def field_validator(*fields: str, mode: str = "after", **options: object) -> Any:
    return _marker(fields, mode)


def model_validator(*, mode: str) -> Any:
    return _marker(None, mode)


def __getattr__(name: str) -> Any:
    return unseen_name("pydantic.functional_validators." + name)
