from typing import Any

from _pinaka.namespaces import GlobalNamespace
from _pinaka.native.classes import unusable_dict
from _pinaka.native.core import calling_module, wrap


def globals() -> Any:
    namespace = wrap(GlobalNamespace, unusable_dict())
    namespace._module = calling_module()
    return namespace
