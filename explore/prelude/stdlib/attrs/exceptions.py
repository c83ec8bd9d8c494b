"""The newer name of attr.exceptions."""

from typing import Any

import attr


def __getattr__(name: str) -> Any:
    return getattr(attr.exceptions, name)
