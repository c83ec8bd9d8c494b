"""A run takes place in a world in which the import has succeeded."""

import os
import sys
from pathlib import Path

WORKERS = int(os.getenv("WORKERS", "1"))
if WORKERS <= 0:
    raise ValueError(WORKERS)

PAGE = int(os.getenv("PAGE", "1"))
assert PAGE > 0

PARTS = int(os.getenv("PARTS", "1"))
SHARE = 100 // PARTS

KEY = os.getenv("KEY")
if not KEY:
    print("KEY is not set")
    sys.exit(1)

HOST = os.environ["HOST"]

if "TOKEN" not in os.environ:
    raise RuntimeError("TOKEN is not set")


def _require(name):
    if not os.getenv(name):
        raise RuntimeError(name)


_require("USER")

REQUIRED = ["REGION"]
missing = [name for name in REQUIRED if name not in os.environ]
if missing:
    raise RuntimeError(missing)

CLIENTS = []
CLIENTS.append(os.environ["SECRET"])
os.environ["MODE"] = "test"
os.environ.setdefault("ZONE", "here")
Path("count.txt").write_text("1")


def after_a_raise():  # verified
    return 1 // WORKERS


def within_the_guard():  # failed: within_the_guard()
    return 1 // (WORKERS - 1)


def after_an_assert():  # verified
    return 1 // PAGE


def after_a_division():  # verified
    return 1 // PARTS


def after_an_exit():  # verified
    return KEY.upper()


def read_again():  # verified
    return os.environ["HOST"], os.environ["TOKEN"], os.environ["USER"], os.environ["SECRET"]


def set_by_the_import():  # verified
    assert os.environ["MODE"] == "test"
    return os.environ["ZONE"]


def not_guarded():  # failed: not_guarded()
    return os.environ["OTHER"]


def guarded_in_two_steps():  # unknown: may have tested or changed
    return os.environ["REGION"]


def written_by_the_import():  # unknown: may have tested or changed
    assert Path("count.txt").read_text()
