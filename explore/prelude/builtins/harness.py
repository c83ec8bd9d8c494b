"""The intrinsics that a harness may use without importing them."""

from typing import Any

from _pinaka.native.core import MISSING, assume, nondet
from _pinaka.native.unseen import nondet_unseen_input


def invariant(condition: object, *_: object) -> None:
    assert condition


def nondet_int() -> Any:
    return nondet(int)


def nondet_bool() -> Any:
    return nondet(bool)


def nondet_float() -> Any:
    return nondet(float)


def nondet_complex() -> Any:
    return nondet(complex)


def nondet_str() -> Any:
    return nondet(str)


def nondet_string(length: int = MISSING) -> Any:
    text = nondet(str)
    if length is not MISSING:
        assume(len(text) == length)
    return text


def nondet_list(max_size: int = MISSING, elem_type: object = 0) -> Any:
    return _at_most(max_size, nondet(list[type(elem_type)]))  # type: ignore[misc]


def nondet_dict(max_size: int = MISSING, key_type: object = 0, value_type: object = 0) -> Any:
    return _at_most(max_size, nondet(dict[type(key_type), type(value_type)]))  # type: ignore[misc]


def nondet_unseen(name: str = "unseen") -> Any:
    return nondet_unseen_input(name)


def _at_most(size: int, container: Any) -> Any:
    if size is not MISSING:
        assume(len(container) <= size)
    return container
