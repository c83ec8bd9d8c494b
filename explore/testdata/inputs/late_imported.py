"""Imported by the functions of late_import.py."""

import late_import


class Empty(late_import.Derived):
    size = 0


def narrow(x):
    x.width = 0
