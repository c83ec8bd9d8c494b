"""The builtins under their module's name. Changing one is not modelled."""

from typing import Any

from _pinaka.native.classes import opaque
from _pinaka.native.core import MISSING, is_opaque
from _pinaka.native.reflection import builtin_named

# We add the names of a harness, and programs and shells add their own, so a name that is lacking is unknown.
_HARNESS_PREFIXES = ("assume", "invariant", "nondet_", "__ESBMC_", "__VERIFIER_")


def __getattr__(name: str) -> Any:
    found = MISSING if name.startswith(_HARNESS_PREFIXES) else builtin_named(name)
    return found if is_opaque(found) or found is not MISSING else opaque("builtins." + name)
