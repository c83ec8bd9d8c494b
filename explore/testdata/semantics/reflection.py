"""locals, dir, exec and eval, and what functions and classes show of themselves."""

SCALE = 3


def local_names(a: int, b: int):
    z, kept = a + 1, b
    if a > 0:
        late = b
    gone = 1
    del gone
    inner = lambda: kept
    return [(name, value) for name, value in locals().items() if name != "inner"], dir(), "{a}:{z}".format(**vars())


def order_of_locals():
    a = [x for x in [1]]
    y = (z := 1)
    x = 3
    return list(locals())


def changing_class(a: int):
    made = _Base()
    made.__class__ = _Derived
    return made.colour, type(made).__name__


def locals_again(a: int):
    first = locals()
    first["extra"], first["a"] = 1, "lost"
    b = 2
    second = locals()
    return a, first is second, [name for name in second], first["a"]


def locals_of_a_closure(a: int):
    def inner(b):
        c = a + b
        return locals()

    class Holder:
        x = a
        locals()["y"] = x + 1

    return inner(2), Holder.y


def evaluated(a: int, b: int):
    return eval("a // b + SCALE"), eval(" len(s) + n", {"n": a}, {"s": "ab"}), eval("[n for _ in 'ab']", {}, {"n": b})


def executed(a: int):
    scope, own = {"n": a}, {}
    exec("def twice(k):\n    return 2 * k + n\nfor i in range(2):\n    n += twice(i)\nimport math\ndel i", scope)
    exec("global g\ng = n\nh = g + 1", scope, own)
    exec("a = 99", {}, locals())
    return a, list(scope), scope["n"], scope["g"], own, scope["twice"](1), scope["twice"].__qualname__


def _outcome_of(action):
    try:
        return action()
    except Exception as error:
        return type(error).__name__


def faults_in_text():
    texts = ["1 +", "missing", "x = 1", "(yield)", "len('a')", "", "1 // 0"]
    bare = _outcome_of(lambda: eval("len('a')", {"__builtins__": {}}))
    return [_outcome_of(lambda: eval(text, {})) for text in texts], bare, _outcome_of(lambda: exec("del q", {}))


def compiled_first(a: int):
    scope = {"a": a}
    return eval(compile("a + 1", "<text>", "eval"), scope), eval(compile("b = a", "<text>", "exec"), scope), scope["b"]


def _sample(a, /, b: int = 2, *rest, c, d=4, **more) -> str:
    local = a
    yield local


async def _waits():
    pass


def function_parts():
    code = _sample.__code__
    counts = code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount, len(code.co_varnames)
    flags = code.co_flags & 0x3FF, _waits.__code__.co_flags & 0x3FF, (lambda: 0).__code__.co_flags & 0x3FF
    defaults = _sample.__defaults__, _sample.__kwdefaults__.copy(), _waits.__defaults__, _waits.__kwdefaults__
    notes = list(_sample.__annotations__), _waits.__annotations__, _sample.__globals__["SCALE"]
    return code.co_name, code.co_varnames[:6], counts, flags, defaults, notes


def function_dict(a: int):
    def f(x):
        return x + 1

    f.mark, f.__name__ = a, "g"
    f.__dict__.update(other=2)
    return vars(f).copy(), f.other, f.__get__(a)(), f.__get__(None, int) is f


class _Base:
    """A docstring."""

    size = 1

    def __eq__(self, other):
        return True


class _Derived(_Base):
    colour = "red"

    def paint(self):
        self.painted = True


def class_listings():
    made = _Derived()
    made.paint()
    return list(vars(_Base)), list(_Derived.__dict__.keys()), dir(_Derived), dir(made)


def exception_keywords(a: int):
    missing, plain = ImportError("no", name="m", path="p"), AttributeError("no", name="x", obj=a)
    plain.name = "y"
    return missing.name, missing.path, missing.args, plain.name, plain.obj, _outcome_of(lambda: NameError(path=1))


def views_of_a_namespace(n: int):
    class Point:
        pass

    point = Point()
    point.x, point.y = 1, n
    return list(reversed(vars(point).items())), list(reversed(vars(point).values())), repr(vars(point).keys())
