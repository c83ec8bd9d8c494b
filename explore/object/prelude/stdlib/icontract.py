"""The front end reads these decorators as contracts, so at run time they leave a function as it is."""

from typing import Any


def require(*args: object, **options: object) -> Any:
    return lambda function: function


ensure = snapshot = require
