"""The front end reads these decorators as contracts, so at run time they leave a function as it is."""

from typing import Any

from _pinaka.native.core import expect_read_contract


def require(*args: object, **options: object) -> Any:
    expect_read_contract()
    return lambda function: function


ensure = snapshot = require
