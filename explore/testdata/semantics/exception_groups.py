def _shape(error):
    if isinstance(error, BaseExceptionGroup):
        return type(error).__name__, error.message, [_shape(member) for member in error.exceptions]
    return error and (type(error).__name__, error.args)


def _group(n):
    inner = ExceptionGroup("inner", [KeyError(n), TypeError(2)] if n > 0 else [KeyError(n)])
    return BaseExceptionGroup("outer", [ValueError(1), inner, *([KeyboardInterrupt()] if n == 2 else [])])


def made(n: int):
    group = _group(n)
    return _shape(group), str(group), isinstance(group, Exception), len(group.args), repr(group.exceptions[0])


def refused(n: int):
    if n == 0:
        ExceptionGroup("none", [])
    if n == 1:
        ExceptionGroup("base", [KeyboardInterrupt()])
    if n == 2:
        ExceptionGroup("class", [ValueError])
    if n == 3:
        _group(n).message = "other"
    if n < 0:
        _group(n).split(int)
    return ExceptionGroup(n, [ValueError()])


def split(n: int):
    group = _group(n)
    group.add_note("noted")
    match, rest = group.split((LookupError, KeyboardInterrupt))
    found = group.subgroup(lambda error: error.args == (2,))
    return _shape(match), _shape(rest), rest.__notes__, _shape(found), group.subgroup(BaseException) is group


def subclassed(n: int):
    class Coded(ExceptionGroup):
        def __new__(cls, members, code):
            self = super().__new__(cls, "coded", members)
            self.code = code
            return self

        def derive(self, members):
            return Coded(members, self.code + 1)

    try:
        raise Coded([ValueError(), KeyError()], n)
    except* ValueError as caught:
        first = caught.code
    except* KeyError as caught:
        second = caught.code
    return first, second


def handled(n: int):
    log = []
    try:
        try:
            if n != 3:
                raise _group(n)
        except* KeyError as caught:
            log.append(_shape(caught))
        except* OSError:
            log.append("never")
        except* ValueError:
            if n == 1:
                raise
        else:
            log.append("else")
        finally:
            log.append("finally")
    except BaseException as left:
        log.append(_shape(left))
    return log


def naked(n: int):
    log = []
    try:
        try:
            raise KeyError(n) if n > 0 else ValueError(n)
        except* KeyError as caught:
            log.append(_shape(caught))
            if n == 1:
                raise
            if n == 2:
                raise IndexError(n)
    except Exception as left:
        log.append((_shape(left), _shape(left.__context__)))
    return log


def replaced(n: int):
    try:
        raise ExceptionGroup("one", [KeyError(n)])
    except* KeyError as caught:
        result = 12 // n
    return caught if n < 0 else result


def wrong_class(n: int):
    try:
        12 // n
    except* ExceptionGroup:
        pass
