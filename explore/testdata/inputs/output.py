"""Output may fail, which only a handler can tell."""

import sys
from typing import TextIO


def unguarded(text: str):  # verified
    print(text)
    sys.stdout.write(text)


def known_surrogate():  # verified
    print("\ud800")
    assert False


def after_an_address(n: int):  # failed: after_an_address(n=0)
    print(object(), {"a", "b"})
    return 1 // n


def on_standard_error():  # failed: on_standard_error()
    print("\ud800", file=sys.stderr)
    assert False


def handler_fails(text: str):  # failed: handler_fails(text='\ud
    try:
        print(text)
    except UnicodeEncodeError:
        print(text.encode())


def handler_copes(text: str):  # verified
    try:
        print(text)
    except UnicodeEncodeError:
        print("?")


def closed_pipe(n: int):  # unknown: ZeroDivisionError
    try:
        print(n)
    except BrokenPipeError:
        return 1 // 0


def to_a_file(text: str):  # failed: to_a_file(text='\ud
    with open("notes.txt", "w", encoding="utf-8") as file:
        try:
            file.write(text)
        except UnicodeEncodeError:
            return 1 // 0


def to_a_stream(stream: TextIO, text: str):  # unknown: ZeroDivisionError
    try:
        stream.write(text)
    except UnicodeEncodeError:
        return 1 // 0
