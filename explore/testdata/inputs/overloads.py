from typing import Literal, overload


@overload
def join(a: int, b: int) -> int: ...
@overload
def join(a: str, b: str) -> str: ...
def join(a: int | str, b: int | str):  # verified
    return a + b


@overload
def second_fails(a: int) -> int: ...
@overload
def second_fails(a: str, at: int) -> str: ...
def second_fails(a, at=None):  # failed: second_fails(a='', at=0)
    return a if at is None else a[at]


@overload
def flagged(a: int, text: Literal[False] = ...) -> int: ...
@overload
def flagged(a: str, text: Literal[True]) -> str: ...
def flagged(a, text=False):  # verified
    return a.upper() if text else a + 1
