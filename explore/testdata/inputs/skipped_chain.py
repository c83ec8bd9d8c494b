import re
import mmap

HOST = mmap.mmap(-1, 8).read()
LABEL = HOST.upper()
TITLE = LABEL + "!"
WORD = re.compile(r"\w+")
mmap.remember(WORD)


class Greeter(TITLE.__class__):
    def greet(self):  # unknown: is skipped: the module mmap is not modelled at line 4 of skipped_chain.py
        pass


def far_from_the_root():  # unknown: the module mmap is not modelled at line 4 of skipped_chain.py, and TITLE depends on that
    return len(TITLE)


def annotated(g: "list[Greeter] | Greeter"):  # unknown: at line 4 of skipped_chain.py, and
    return g[0].greet()


def pattern_cannot_change():  # verified
    assert WORD.fullmatch("a")
