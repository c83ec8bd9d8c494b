"""What a rough proof takes in place of a function of CPython's library that loops over text.

Each gets the function and its arguments, and calls it after all if they are not the usual ones.
"""

from collections.abc import Callable
from typing import Any

from _pinaka.native.text import promise, some_text


def _some_text_for(string: str) -> str:
    text = some_text()
    promise((len(text) > 0) == (len(string) > 0))
    return text


def summary_of_quote(quote: Callable[..., Any], string: Any, safe: Any, encoding: Any, errors: Any) -> Any:
    if type(string) is not str or type(safe) is not str or encoding is not None or errors is not None:
        return quote(string, safe, encoding, errors)
    string.encode()  # which a surrogate does not survive
    return _some_text_for(string)


def summary_of_unquote(unquote: Callable[..., Any], string: Any, encoding: Any, errors: Any) -> Any:
    if type(string) is type(encoding) is type(errors) is str and errors == "replace":
        if encoding in {"utf-8", "ascii", "us-ascii", "latin-1", "iso-8859-1"}:
            return _some_text_for(string)
    return unquote(string, encoding, errors)
