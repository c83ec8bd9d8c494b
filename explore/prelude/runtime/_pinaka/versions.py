"""Where a newer Python parts from our models, which are those of 3.12."""

from _pinaka.native.core import not_modelled
from _pinaka.native.reflection import python_version


def changed_in(version: int, what: str) -> None:
    """Cuts the path from this version on."""
    if python_version() >= version:
        not_modelled(f"{what} on Python 3.{version}")
