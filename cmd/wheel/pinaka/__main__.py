"""`python -m pinaka` is the pinaka-go that was installed with this module."""

import os
import sys
from importlib import metadata

if __name__ == "__main__":
    installed = metadata.files("pinaka-go") or []
    binary = str(next(file for file in installed if file.name == "pinaka-go").locate())
    if sys.prefix != sys.base_prefix:  # Whoever runs this interpreter means its packages.
        os.environ["VIRTUAL_ENV"] = sys.prefix
    os.execv(binary, ["pinaka-go", *sys.argv[1:]])
