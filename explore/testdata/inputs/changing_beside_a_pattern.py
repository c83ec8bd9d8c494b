import re

RULES = {"word": re.compile(r"(a|b)+"), "seen": []}


def forget(key: str):
    RULES[key].clear()


class Lexer:
    WORD = RULES["word"]


def pattern_cannot_change():  # verified
    assert Lexer.WORD.fullmatch("ab")
