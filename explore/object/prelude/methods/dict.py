from typing import Any

from _pinaka.native.core import make_alias


def __class_getitem__(cls: type, key: object, /) -> Any:
    return make_alias(cls, key)
