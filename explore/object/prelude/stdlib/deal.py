"""The front end reads these decorators as contracts, so at run time they leave a function as it is."""

from typing import Any

from _pinaka.native.core import expect_read_contract


def pre(*args: object, **options: object) -> Any:
    expect_read_contract()
    return pure


def pure(function: object) -> object:
    return function


def safe(function: object = None, **options: object) -> object:
    return pure if function is None else function


post = ensure = raises = has = pre
