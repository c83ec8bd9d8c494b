"""CPython's own inspect and contextlib, which rest on what functions show of themselves."""

import contextlib
import functools
import inspect
import io


def _sample(a, /, b: int = 2, *rest, c: list[int] | None, d=4, **more) -> str:
    pass


async def _waits():
    pass


class _Box:
    def __init__(self, size, label=""):
        pass


def signatures():
    bound = inspect.signature(functools.wraps(_sample)(lambda: 0)).bind(1, c=2)
    bound.apply_defaults()
    tests = inspect.isfunction(_sample), inspect.iscoroutinefunction(_waits), inspect.iscoroutinefunction(_sample)
    return str(inspect.signature(_sample)), list(inspect.signature(_Box(1).__init__).parameters), dict(bound.arguments), tests


def stacked():
    log, text = [], io.StringIO()
    with contextlib.ExitStack() as stack:
        stack.callback(log.append, 1)
        stack.enter_context(contextlib.redirect_stdout(text))
        stack.enter_context(contextlib.suppress(KeyError))
        print("a", 1)
        raise KeyError
    print("b")
    return log, text.getvalue(), isinstance(stack, contextlib.AbstractContextManager)
