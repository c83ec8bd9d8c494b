# function: f
# expect: failed AssertionError
# witness: f("1\n")
# about: $ also matches before a final newline
import re


def f(text: str) -> None:
    if re.match(r"^[0-9]+$", text):
        assert text.isdigit()
