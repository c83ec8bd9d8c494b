# pinaka-file: includes=set_view

from _pinaka.native.containers import viewed_dict
from _pinaka.native.core import MISSING
from _pinaka.operators import alike


def __contains__(self: object, pair: object, /) -> bool:
    if not isinstance(pair, tuple) or len(pair) != 2:
        return False
    found = viewed_dict(self).get(pair[0], MISSING)
    return found is not MISSING and alike(found, pair[1])
