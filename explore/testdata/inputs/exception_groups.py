def passes_by(n: int):  # failed: passes_by(n=0)
    try:
        return 1 // n
    except* KeyError:
        pass


def refuses(n: int):  # verified
    try:
        raise ExceptionGroup("both", [KeyError(), ValueError(n)])
    except* KeyError:
        pass


def given(group: ExceptionGroup):  # unknown
    assert len(group.exceptions) == 1


def any_error(error: Exception):  # unknown
    assert not isinstance(error, ExceptionGroup)


class Own(ExceptionGroup):
    pass


def given_own(group: Own):  # unknown: an input that is an exception group
    assert group.message != ""
