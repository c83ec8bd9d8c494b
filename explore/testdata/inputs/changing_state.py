"""What a function may change after the import is no ground for a proof. Everything else still is."""

import functools
import heapq
import itertools
from collections import defaultdict, deque, namedtuple

import changing_neighbour

parts = 1
zero = 0
calls = 0
spoilt_count = 0
scratch = 1
by_name = 1
shared = 1
CONSTANT = {"a": 1, "rows": [1]}
ALIASED = [1]
PASSED = [1]
RETURNED = [1]
KEPT = [1]
BOXED = [1]
NESTED = {"row": [1]}
WALKED = [[1], [2]]
HEAP = [1]
SUMMED = [1]
CALLED_BACK = [[1]]
SPREAD = [1]
BOUND = [1]
BUILT: list[int] = []
LOG: list[int] = []
RECENT: deque[int] = deque([1])
LATEST: dict[int, int] = {}
GROUPS: dict[int, int] = defaultdict(int)
SEEN: set[int] = set()
IDS = itertools.count(1)
drop_bound = BOUND.clear


def _build():
    BUILT.append(1)


_build()


def _empty(items):
    items.clear()


def _returned():
    return RETURNED


def _empty_all(*lists):
    for items in lists:
        items.clear()


class Keeper:
    def __init__(self, items):
        self.kept = items

    def drop(self):
        self.kept.clear()


def writers(n):
    global parts, zero, spoilt_count, scratch
    parts = zero = scratch = n
    spoilt_count = None
    alias = ALIASED if n else []
    alias.pop()
    _empty(PASSED)
    del _returned()[0]
    Keeper(KEPT).drop()
    box = []
    same = box
    same.append(BOXED)
    box[0][0] = n
    NESTED["row"][0] = n
    for row in WALKED:
        row[0] = n
    heapq.heappush(HEAP, n)
    summed = SUMMED
    summed *= 0
    list(map(lambda row: row.clear(), CALLED_BACK))
    _empty_all(SPREAD)
    drop_bound()
    globals()["by_name"] = n
    Config.limit = n
    counted.total = n
    return GROUPS[n]


def copies(n: int):  # verified
    table = CONSTANT
    table = dict(table)
    table["a"] = n
    rows = CONSTANT["rows"][:]
    rows.append(n)
    other = CONSTANT.copy()
    other.clear()
    _empty(list(CONSTANT["rows"]))


def constant():  # verified
    return 1 // CONSTANT["a"] // CONSTANT["rows"][0] // BUILT[0]


def rebound():  # unknown: parts may have been changed by writers at line 70
    return 1 // parts


def fails_at_once():  # failed
    return 1 // zero


def through_an_alias():  # unknown: ALIASED may
    return ALIASED[0]


def through_a_callee():  # unknown: PASSED may have been changed by _empty
    return PASSED[0]


def through_a_result():  # unknown: RETURNED may
    return RETURNED[0]


def through_a_field():  # unknown: KEPT may have been changed by Keeper.drop
    return KEPT[0]


def through_a_new_list():  # unknown: BOXED may
    return 1 // BOXED[0]


def nested():  # unknown: NESTED may
    return 1 // NESTED["row"][0]


def through_a_loop():  # unknown: WALKED may
    return 1 // WALKED[1][0]


def through_the_library():  # unknown: HEAP may
    return 1 // HEAP[0]


def in_place():  # unknown: SUMMED may
    return SUMMED[0]


def through_a_callback():  # unknown: CALLED_BACK may
    return CALLED_BACK[0][0]


def through_a_star():  # unknown: SPREAD may
    return SPREAD[0]


def through_a_bound_method():  # unknown: BOUND may
    return BOUND[0]


def through_globals():  # unknown: by_name may
    return 1 // by_name


def by_a_missing_key():  # unknown: GROUPS may
    assert not GROUPS


def from_another_module():  # failed: (changing_neighbour.reset(),
    return 1 // shared


def in_another_module():  # failed: (changing_neighbour.reset(),
    return changing_neighbour.scaled(1)


def in_a_module_imported_late():  # unknown: size may
    import changing_late

    return 1 // changing_late.size


def in_a_precondition(n: int):  # unknown: parts may
    """
    pre: n == parts
    """
    return 1 // n


def in_a_loop(n: int):  # unknown: parts may
    total = 0
    for _ in range(n):
        total += parts
    assert total >= 0


def iterator():  # failed: (iterator(), iterator())
    assert next(IDS) == 1


def only_writes(n: int):  # verified
    global calls
    calls += 1
    LOG.append(n)
    RECENT.append(n)
    LATEST[n] = n
    Config.made += 1


def reads_the_count():  # failed: reads_the_count())
    global calls
    calls += 1
    assert calls == 1


def counts_what_may_be_none():  # unknown: spoilt_count may
    global spoilt_count
    spoilt_count += 1


def reads_the_deque():  # failed: (only_writes(0),
    return 1 // RECENT[-1]


def writes_first(n: int):  # verified
    global scratch
    scratch = 1
    SEEN.clear()
    SEEN.add(n)
    return 1 // scratch // len(SEEN)


def writes_on_one_side(n: int):  # unknown: scratch may
    global scratch
    if n:
        scratch = 1
    return 1 // scratch


class Config:
    limit = 1
    fixed = 1
    made = 0
    level = 1
    depth = 1
    names: list[str] = []

    @classmethod
    def set_level(cls, level: int):
        cls.level = level

    def deepen(self):
        type(self).depth -= 1
        self.names.append("deep")


def class_attribute():  # unknown: Config.limit may
    return 1 // Config.limit


def by_a_class_method():  # failed: (Config.set_level(0), by_a_class_method())
    return 1 // Config().level


def by_an_instance():  # failed: (Config.deepen(Config()),
    return 1 // Config.depth


def shared_list():  # failed: (Config.deepen(Config()),
    assert not Config.names


def class_constant():  # verified
    return 1 // Config.fixed


class Account:
    def __init__(self):
        self._open()
        self.balance = 1

    def _open(self):
        self.number = 1

    def withdraw(self):
        self.balance -= 1


ACCOUNT = Account()


def by_a_method():  # failed: (ACCOUNT.withdraw(), by_a_method())
    return 1 // ACCOUNT.balance


def field_that_stays():  # verified
    return 1 // ACCOUNT.number


def _is_new(key, seen=[]):
    seen.append(key)
    return seen.count(key) == 1


def mutable_default(key: int):  # failed: (called_twice(123456), mutable_default(key=123456))
    assert _is_new(key) or key != 123456


def called_twice(key: int):  # failed: ), called_twice(key=
    assert _is_new(key)


def _countdown():
    left = 2

    def tick():
        nonlocal left
        left -= 1
        return left

    return tick


tick = _countdown()


def closure():  # failed: (closure(), closure())
    return 1 // tick()


def counted():  # unknown: counted.total may
    return 1 // counted.total


counted.total = 1


def reopen(account: Account):
    account.is_open = False


ACCOUNT.is_open = True


def passed_by_a_caller():  # unknown: ACCOUNT.is_open may
    assert ACCOUNT.is_open


VIEWED = [1]
HANDED = [1]


class View:
    def __getitem__(self, key):
        return VIEWED

    def __call__(self, items):
        items.clear()


def use_a_view():
    view = View()
    view[0].clear()
    view(HANDED)


def through_a_special_method():  # failed: (use_a_view(),
    return VIEWED[0]


def through_a_callable():  # failed: (use_a_view(), through
    return HANDED[0]


Pair = namedtuple("Pair", "size rows")
PAIR = Pair(1, [1])
PAIRED = [1]


def use_pairs(n):
    PAIR.rows.clear()
    Pair(n, PAIRED).rows.clear()


def in_a_named_tuple():  # unknown: PAIR may
    return PAIR.rows[0]


def through_a_named_tuple():  # unknown: PAIRED may
    return PAIRED[0]


def beside_it():  # verified
    return 1 // PAIR.size


@functools.cache
def _double(n):
    return 2 * n


def cached():  # verified
    assert _double(2) == 4
