"""Stands in for the assertions of unittest that look at frames or addresses. The others are run from source."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Raises:
    def __init__(self, case: Any, expected: Any, pattern: Any) -> None:
        self._failure, self._expected, self._pattern = case.failureException, expected, pattern

    def __enter__(self) -> _Raises:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if error is None:
            raise self._failure("the exception that is expected is not raised")
        if not isinstance(error, self._expected):
            return False
        self.exception = error
        if self._pattern is not None:
            import re

            if not re.search(self._pattern, str(error)):
                raise self._failure(f"{self._pattern!r} does not match {str(error)!r}")
        return True

    def around(self, args: tuple[Any, ...], keywords: dict[str, Any]) -> _Raises | None:
        if not args:
            return self
        with self:
            args[0](*args[1:], **keywords)
        return None


def simplify(case: Any) -> None:
    def assert_raises(expected: Any, /, *args: Any, **keywords: Any) -> Any:
        return _Raises(case, expected, None).around(args, keywords)

    def assert_raises_regex(expected: Any, pattern: Any, /, *args: Any, **keywords: Any) -> Any:
        return _Raises(case, expected, pattern).around(args, keywords)

    def is_inherited(name: str) -> bool:
        return bool(getattr(type(case), name).__module__ == "unittest.case")

    for name, simpler in (("assertRaises", assert_raises), ("assertRaisesRegex", assert_raises_regex)):
        if is_inherited(name):
            setattr(case, name, simpler)
    # What assertEqual calls for two lists, say, differs from == only in its message.
    by_class = case._type_equality_funcs
    case._type_equality_funcs = {
        cls: how for cls, how in by_class.items() if type(how) is not str or not is_inherited(how)
    }
