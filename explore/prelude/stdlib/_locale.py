"""The C locale, with the numbers that Linux gives its categories. Choosing another is not modelled."""

# pinaka-file: in-c

from _pinaka.native.core import not_modelled

__all__ = [
    "CHAR_MAX", "LC_ALL", "LC_COLLATE", "LC_CTYPE", "LC_MESSAGES", "LC_MONETARY", "LC_NUMERIC", "LC_TIME",
    "Error", "getencoding", "localeconv", "setlocale",
]  # fmt: skip

CHAR_MAX = 127
LC_CTYPE, LC_NUMERIC, LC_TIME, LC_COLLATE, LC_MONETARY, LC_MESSAGES, LC_ALL = range(7)


# pinaka: in-python
class Error(Exception):
    __module__ = "locale"


def getencoding() -> str:
    not_modelled("the encoding of the locale")


def localeconv() -> dict[str, object]:
    return {
        "int_curr_symbol": "", "currency_symbol": "", "mon_decimal_point": "", "mon_thousands_sep": "",
        "mon_grouping": [], "positive_sign": "", "negative_sign": "",
        "int_frac_digits": CHAR_MAX, "frac_digits": CHAR_MAX, "p_cs_precedes": CHAR_MAX, "p_sep_by_space": CHAR_MAX,
        "n_cs_precedes": CHAR_MAX, "n_sep_by_space": CHAR_MAX, "p_sign_posn": CHAR_MAX, "n_sign_posn": CHAR_MAX,
        "decimal_point": ".", "thousands_sep": "", "grouping": [],
    }  # fmt: skip


def setlocale(category: int, locale: str | None = None, /) -> str:
    # At start-up CPython takes LC_CTYPE from the environment.
    if category not in range(LC_NUMERIC, LC_ALL) or locale not in (None, "C"):
        not_modelled("this call of setlocale")
    return "C"
