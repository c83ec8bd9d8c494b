import types
from collections.abc import Mapping, MutableMapping


def classes(x: int):
    values = [x, None, ..., NotImplemented, lambda: x, classes, (n for n in [x]), [x], int, len]
    kinds = types.NoneType, types.EllipsisType, types.NotImplementedType, types.FunctionType
    return [[isinstance(value, kind) for kind in kinds] for value in values], types.LambdaType is types.FunctionType


def proxy(key: int, value: str):
    table = {1: "one"}
    view = types.MappingProxyType(table)
    table[key] = value
    kinds = isinstance(view, Mapping), isinstance(view, MutableMapping), isinstance(view, dict)
    return view[1], view.get(2), 0 in view, list(view.items()), dict(view), {**view}, view == table, bool(view), kinds


def proxy_in_a_pattern(n: int):
    match types.MappingProxyType({"n": n}):
        case {"n": found}:
            return found


def proxy_is_read_only(key: int):
    types.MappingProxyType({})[key] = 1


def proxy_lacks_a_key(key: int):
    return types.MappingProxyType({1: 2})[key]


def namespace(a: int, b: int):
    one, other = types.SimpleNamespace(a=a, _b=1), types.SimpleNamespace(_b=1, gone=0)
    other.a = b
    del other.gone
    return one.a, one._b, one == other, one != other, one == a, hasattr(one, "b"), type(one).__name__


def namespace_lacks_a_name():
    return types.SimpleNamespace(a=1).b


def namespace_has_no_hash():
    return hash(types.SimpleNamespace())
