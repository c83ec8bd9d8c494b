"""Attributes of the library that a function replaces without naming them in an assignment."""

import json
import math
import string
from unittest import mock

LIMITS = {"parts": 1}
PARTS = 1


def _silence(module):
    module.dumps = lambda value: ""


def patch():
    _silence(json)
    mock.patch("math.tau", 0).start()
    mock.patch.object(string, "digits", "").start()
    mock.patch.dict(LIMITS, parts=0).start()


def patch_for_a_while():
    with mock.patch("math.pi", 0):
        pass


def through_a_parameter():  # unknown: json.dumps may have been changed
    return json.dumps(1)[0]


def by_name():  # unknown: math.tau may have been changed
    return 1 / math.tau


def by_object():  # unknown: string.digits may have been changed
    return string.digits[0]


def by_dict():  # unknown: LIMITS may have been changed
    return 1 // LIMITS["parts"]


def restored():  # verified
    return 1 / math.pi / PARTS
