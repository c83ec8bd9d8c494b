"""In the C locale no catalogue is sought, and a message is its own translation."""

from _pinaka.native.core import not_modelled
from _pinaka.native.imports import take_from_source

take_from_source("NullTranslations GNUTranslations Catalog bindtextdomain c2py find install textdomain translation")


def gettext(message: str) -> str:
    return message


def ngettext(msgid1: str, msgid2: str, n: int) -> str:
    return msgid1 if n == 1 else msgid2


def pgettext(context: str, message: str) -> str:
    return message


def npgettext(context: str, msgid1: str, msgid2: str, n: int) -> str:
    return ngettext(msgid1, msgid2, n)


def dgettext(domain: str, message: str) -> str:
    if type(domain) is not str:
        not_modelled("such a domain")
    return message


def dngettext(domain: str, msgid1: str, msgid2: str, n: int) -> str:
    return dgettext(domain, ngettext(msgid1, msgid2, n))
