"""How output may fail. As with the world's other errors, that is never a failure, but a handler may go wrong."""

from _pinaka.native.classes import is_awaited
from _pinaka.native.contracts import before_output
from _pinaka.native.core import is_opaque, not_modelled
from _pinaka.native.imports import loaded_module
from _pinaka.native.numbers import unrecorded_draw
from _pinaka.native.outside import is_concrete_run, outside_error
from _pinaka.native.text import end_of_run, is_known_text, is_lazy_text, written_length

NO_SURROGATE = (True, "\ud800\udfff", "", True)


def awaits_failure() -> bool:
    """Whether a handler is written for a failure of output."""
    return is_awaited(BrokenPipeError, OSError, UnicodeEncodeError, UnicodeError)


def before_diagnostic() -> None:
    """Precedes a warning or a record of a log, which is dropped. That will not do while the program keeps its text."""
    before_output()
    contextlib = loaded_module("contextlib")
    if contextlib is not None and not is_opaque(contextlib) and contextlib._keeps_errors:
        not_modelled("a warning or a log under redirect_stderr")


def may_break() -> None:
    if is_awaited(BrokenPipeError, OSError) and not is_concrete_run() and unrecorded_draw() == 0:
        raise outside_error(BrokenPipeError(32, "Broken pipe"))


def may_encode(text: str) -> None:
    """For a stream that may be a file, or may keep any text."""
    if is_awaited(UnicodeEncodeError, UnicodeError) and not is_concrete_run() and unrecorded_draw() == 0:
        check_encodable(text)


def check_encodable(text: str) -> None:
    """UTF-8 refuses a lone surrogate. Symbolic text is searched for one only where a handler awaits that."""
    if not is_lazy_text(text) and is_known_text(text):  # Reading a lazy text may fork, or cut the path.
        try:
            text.encode()
        except UnicodeEncodeError as error:
            raise outside_error(error) from None
    elif is_awaited(UnicodeEncodeError, UnicodeError) and _may_have_surrogate(text):
        raise outside_error(UnicodeEncodeError("utf-8", "\ud800", 0, 1, "surrogates not allowed"))


def _may_have_surrogate(text: str) -> bool:
    if is_opaque(written_length(text)):
        return not is_concrete_run() and unrecorded_draw() == 0
    return end_of_run(text, 0, NO_SURROGATE) < len(text)
