"""The Unicode Character Database. Each table of package ucd gives a number, such as a position in a list here."""

# pinaka-file: in-c own-module

from __future__ import annotations

from _pinaka.native.classes import opaque
from _pinaka.native.core import MISSING, not_modelled
from _pinaka.native.formats import listed_name, named_character, normalized, unicode_trait
from _pinaka.native.reflection import python_version
from _pinaka.native.text import concretized, may_approximate, some_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

unidata_version = "15.0.0" if python_version() == 12 else opaque("the version of Unicode on this Python")

_CATEGORIES = tuple("Cn Co Cs Cc Cf Ll Lm Lo Lt Lu Mc Me Mn Nd Nl No Pc Pd Pe Pf Pi Po Ps Sc Sk Sm So Zl Zp Zs".split())
_WIDTHS = ("N", "Na", "A", "W", "H", "F")
_DIRECTIONS = tuple(",L,R,AL,EN,ES,ET,AN,CS,NSM,BN,B,S,WS,ON,LRE,LRO,RLE,RLO,PDF,LRI,RLI,FSI,PDI".split(","))
_LEADS = "G,GG,N,D,DD,R,M,B,BB,S,SS,,J,JJ,C,K,T,P,H"
_VOWELS = "A,AE,YA,YAE,EO,E,YEO,YE,O,WA,WAE,OE,YO,U,WEO,WE,WI,YU,EU,YI,I"
_TAILS = ",G,GG,GS,N,NJ,NH,D,L,LG,LM,LB,LS,LT,LP,LH,M,B,BS,S,SS,NG,J,C,K,T,P,H"


def _point(character: Any) -> int:
    if not isinstance(character, str) or str.__len__(character) != 1:
        raise TypeError("argument must be a unicode character")
    return ord(character)


def _or_default(default: Any, complaint: str) -> Any:
    if default is MISSING:
        raise ValueError(complaint)
    return default


def category(character: str, /) -> str:
    return _CATEGORIES[unicode_trait("category", _point(character))]


def east_asian_width(character: str, /) -> str:
    return _WIDTHS[unicode_trait("width", _point(character))]


def bidirectional(character: str, /) -> str:
    return _DIRECTIONS[unicode_trait("direction", _point(character))]


def combining(character: str, /) -> int:
    return unicode_trait("combining", _point(character))


def mirrored(character: str, /) -> int:
    return unicode_trait("mirrored", _point(character))


def decimal(character: str, default: Any = MISSING, /) -> Any:
    point = _point(character)
    return point - unicode_trait("zero", point) if chr(point).isdecimal() else _or_default(default, "not a decimal")


def digit(character: str, default: Any = MISSING, /) -> Any:
    point = _point(character)
    return point - unicode_trait("digit_zero", point) if chr(point).isdigit() else _or_default(default, "not a digit")


def numeric(character: str, default: Any = MISSING, /) -> Any:
    point = _point(character)
    if chr(point).isdigit():
        return float(digit(character))
    if not chr(point).isnumeric():
        return _or_default(default, "not a numeric character")
    # A table holds only small natural numbers, so these are a fraction and a power of ten.
    numerator = unicode_trait("numerator", point) * (1 - 2 * (point == 0xF33))
    return numerator * (1, 10**4, 10**8)[unicode_trait("myriads", point)] / unicode_trait("denominator", point)


def normalize(form: str, text: str, /) -> str:
    if not (isinstance(form, str) and isinstance(text, str)):
        raise TypeError("normalize() arguments must be str")
    if type(text) is not str:
        not_modelled("normalize() of a subclass of str")
    if not text:
        return text
    for known in ("NFC", "NFD", "NFKC", "NFKD"):
        if str.__eq__(form, known):
            return text if text.isascii() else some_text() if may_approximate(text) else normalized(known, text)
    raise ValueError("invalid normalization form")


def is_normalized(form: str, text: str, /) -> bool:
    return normalize(form, text) == text


def name(character: str, default: Any = MISSING, /) -> Any:
    point = _point(character)
    listed = listed_name(chr(point))
    if listed.startswith("<CJK"):
        return f"CJK UNIFIED IDEOGRAPH-{point:X}"
    if listed.startswith("<Hangul"):
        lead, rest = divmod(point - 0xAC00, 21 * 28)
        sound = _LEADS.split(",")[lead] + _VOWELS.split(",")[rest // 28] + _TAILS.split(",")[rest % 28]
        return "HANGUL SYLLABLE " + sound
    return _or_default(default, "no such name") if listed.startswith("<") else listed


def lookup(name: str, /) -> str:
    character = named_character(name.upper()) if type(name) is str and name.isascii() else None
    if character is None:  # It may be an alias, a sequence, a name that is computed, or nothing.
        not_modelled("unicodedata.lookup() of what is not a character's listed name")
    return character


# pinaka: final
class UCD:
    """Unicode 3.2, which IDNA uses, for the characters on which it agrees with the present version."""

    unidata_version = "3.2.0"

    def _unchanged(self, text: Any) -> Any:
        if isinstance(text, str) and not text.isascii():
            for character in concretized(text, "Unicode 3.2 on symbolic text"):
                if unicode_trait("changed", ord(character)) or category(character) == "Cn":
                    not_modelled("Unicode 3.2 on a character that has changed since")
        return text

    def category(self, character: str, /) -> str:
        return category(self._unchanged(character))

    def bidirectional(self, character: str, /) -> str:
        return bidirectional(self._unchanged(character))

    def normalize(self, form: str, text: str, /) -> str:
        return normalize(form, self._unchanged(text))


ucd_3_2_0 = UCD()
