class Tree:
    def __init__(self, value, left=None, right=None):
        self.value = value
        self.left = left
        self.right = right


def _annotated(text: str):
    return text


def plain(y):  # failed: plain(y=0) # y: int (not annotated)
    return 1 // y


def defaults(a=1.5, b="x", c=None, d=(1, 2)):  # verified # a: float (not annotated) # b: str (not annotated) # c: int | None (not annotated)
    return 0


def indexed(xs):  # failed: indexed(xs=[]) # xs: list[int] (not annotated)
    return xs[0] + 1


def grid(rows):  # failed: grid(rows=[[]]) # rows: list[list[int]] (not annotated)
    return rows and rows[0][0] - 1


def bare(words: list):  # verified # words: list[str] (not fully annotated)
    return words and words[0].startswith("a")


def bare_dict(ages: dict):  # verified # ages: dict[str, int] (not fully annotated)
    return ages.get("ann", 0) + 1


def characters(s):  # failed: characters(s='(') # s: str (not annotated)
    for ch in s:
        assert ch != "("


def compared(a, b):  # verified # a: str (not annotated) # b: str (not annotated)
    return a == "yes" or a < b


def table(d):  # failed: table(d={}) # d: dict[str, int] (not annotated)
    return d["total"] * 2


def pairs(edges):  # failed # edges: list[tuple[int, int]] (not annotated)
    for a, b in edges:
        assert a - b != 3


def passed_on(x):  # verified # x: str (not annotated)
    return _annotated(x)


def attributes(root):  # failed: attributes(root=Tree(0)) # root: None | Tree (not annotated)
    if root is None:
        return 0
    return root.left.value


def foreign(x):  # unknown: only the caller knows
    return x.shape


def second_guess(x):  # verified # x: str (not annotated)
    return str.startswith(x, "a")


def misfit(x):  # unknown: guessed type
    return x - 1 if x > 0 else x + "a"


def none_is_no_misfit(x):  # failed: none_is_no_misfit(x=7)
    return (None if x == 7 else x) + 1


def passed_by_a_caller(code):  # failed: passed_by_a_caller(code='')
    return max(code, code)[0]


def its_caller(code: str):
    return passed_by_a_caller(code)


def used_as_a_stream(source):  # failed: used_as_a_stream(source=__import__('io').StringIO(''))
    return source.readline()[0]
