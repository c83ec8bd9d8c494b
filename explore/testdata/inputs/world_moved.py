"""The import changes the working folder."""

import os

os.chdir("/")


def is_at_the_root():  # unknown: line 5 of world_moved.py may have
    assert os.getcwd() == "/"
