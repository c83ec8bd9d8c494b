"""What every random program may use, and the small domain of each of its inputs."""

import itertools

HEAD = """\
import collections, heapq, itertools, math

class Box:
    def __init__(self, value: int):
        self.value = value
    def bump(self, by):
        self.value += by
        return self.value
    @property
    def twice(self):
        return 2 * self.value

class Tight(Box):
    def bump(self, by):
        return super().bump(by % 2) - 1

class Store:
    step: int = 1
    def __init__(self, counts: collections.Counter[int], queue: collections.deque[int], step: int = 1):
        self.counts = counts
        self.queue = queue
        if step != 1:
            setattr(self, "step", step)
    def hit(self, key):
        self.counts[key] += self.step
        return self.counts[key]

class Eager(Store):
    def hit(self, key):
        self.queue.appendleft(key)
        return super().hit(key) + 1

def triangle(n):
    return 0 if n == 0 else n + triangle(n - 1)

def push(items, item):
    if len(items) < 5:
        items.append(item)
    return len(items)

def checked(n):
    if n < 0:
        raise ValueError(f"{n} is negative")
    return n

def evens(items):
    for item in items:
        if item % 2 == 0:
            yield item

def bits(items):
    for item in items:
        assume(0 <= item <= 1)
    return True

"""
LISTS = ["[]", "[0]", "[1]", "[0, 0]", "[0, 1]", "[1, 0]", "[1, 1]"]
DICTS = ["{}", "{0: 0}", "{0: 1}", "{1: 0}", "{1: 1}"]
INT = "int", "1", "-2 <= $ <= 3", ["-2", "-1", "0", "1", "2", "3", "True"]
TEXT = "str", "'b1'", "len($) <= 2 and all(c in 'a 1' for c in $)", [
    repr("".join(chars)) for size in range(3) for chars in itertools.product("a 1", repeat=size)
]
LIST = "list[int]", "[3, 1]", "len($) <= 2 and bits($)", LISTS
BOX = "Box", "Box(2)", "0 <= $.value <= 1", ["Box(0)", "Box(1)", "Tight(0)", "Tight(1)"]
# For each variable: its type, its value if it is no parameter, the test of its domain, and that domain.
VARIABLES = {
    "i": INT, "j": INT, "k": INT, "s": TEXT, "t": TEXT, "xs": LIST, "ys": LIST, "box": BOX, "other": BOX,
    "p": ("bool", "True", "True", ["False", "True"]),
    "x": ("float", "2.5", "$ == -1.5 or $ == 0.1 or $ == 2 or $ == 1e308 or $ != $", ["-1.5", "0.1", "2.0", "2", "1e308", "math.nan"]),
    "pair": ("tuple[int, int]", "(1, 2)", "bits($)", ["(0, 0)", "(0, 1)", "(1, 0)", "(1, 1)"]),
    "maybe": ("int | None", "3", "$ is None or 0 <= $ <= 1", ["None", "0", "1"]),
    "seen": ("set[int]", "{1}", "len($) <= 1 and bits($)", ["set()", "{0}", "{1}"]),
    "d": ("dict[int, int]", "{2: 3}", "len($) <= 1 and bits($) and bits($.values())", DICTS),
    "grid": ("list[list[int]]", "[[1], [2, 3]]", "len($) == 2 and all(len(row) == 1 and bits(row) for row in $)",
             [f"[[{a}], [{b}]]" for a in (0, 1) for b in (0, 1)] + ["[[0]] * 2", "[[1]] * 2"]),
    "counts": ("collections.Counter[int]", "collections.Counter([2, 2])", "len($) <= 1 and bits($) and bits($.values())",
               [f"collections.Counter({text})" for text in DICTS]),
    "totals": ("collections.defaultdict[int, int]", "collections.defaultdict(int)", "len($) <= 1 and bits($) and bits($.values())",
               [f"collections.defaultdict(int, {text})" for text in DICTS]),
    "queue": ("collections.deque[int]", "collections.deque([2], 3)", "len($) <= 2 and bits($)",
              [f"collections.deque({text})" for text in LISTS]),
    "store": ("Store", "Eager(collections.Counter(), collections.deque())",
              "0 <= $.step <= 1 and len($.counts) == 0 and len($.queue) <= 1 and bits($.queue)",
              [f"{cls}(collections.Counter(), collections.deque({items}), {step})"
               for cls in ("Store", "Eager") for items in LISTS[:3] for step in (0, 1)]),
}
# How a variable is compared with a literal, where it cannot be as it is.
AS_LITERAL = {
    "box": "box.value", "other": "other.value", "x": "(x if x == x else None)", "counts": "dict(counts)", "totals": "dict(totals)",
    "queue": "list(queue)", "store": "(dict(store.counts), list(store.queue))",
}


def inputs(names, scope):
    """Every input, as keyword arguments. Objects of one type may be one object."""
    names = sorted(names, key=lambda name: name != "grid")
    domains = []
    for at, name in enumerate(names):
        shared = [other for other in names[:at] if VARIABLES[other] is VARIABLES[name] and VARIABLES[name] in (LIST, BOX)]
        rows = ["grid[0]", "grid[1]"] if VARIABLES[name] is LIST and "grid" in names else []
        domains.append([compile(text, "", "eval") for text in VARIABLES[name][3] + shared + rows])
    for codes in itertools.product(*domains):
        given = {}
        for name, code in zip(names, codes):
            given[name] = eval(code, scope, given)
        yield given
