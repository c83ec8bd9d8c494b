"""A module that a function imports may add to what an input can be."""


class Derived:
    size = 1


class Stored:
    width = 1


class Untouched:
    depth = 1


def gains_a_subclass(x: Derived):  # unknown: inputs of type Derived
    import late_imported

    return 1 // x.size


def gains_a_field(x: Stored):  # unknown: inputs of type Stored
    import late_imported

    return 1 // x.width


def gains_nothing(x: Untouched):  # verified
    import late_imported

    return 1 // x.depth
