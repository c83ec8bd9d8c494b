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
