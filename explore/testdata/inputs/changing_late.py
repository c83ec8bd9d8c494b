"""Imported by a function of changing_state.py."""

size = 1


def resize(n):
    global size
    size = n
