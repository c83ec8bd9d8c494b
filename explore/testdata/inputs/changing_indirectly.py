"""Changes that no store or known mutator in the function itself shows."""

import operator
import queue
import re
from collections import ChainMap, defaultdict

WAITING: queue.Queue[int] = queue.Queue()
FILLED: queue.Queue[int] = queue.Queue()
FILLED.put(1)
WORD = re.compile("a")
TABLE = {"a": 1}
GROUPS: dict[str, int] = defaultdict(int)
CHAINED = {"a": 1}
RIGHT, LEFT, COMPARED, KEY, MEMBER = [1], [1], [1], [1], [1]
RESET, NAMED, CALLED, SCALED, RAISED, SENT, LATE, LATE_BY_NAME = [1], [1], [1], [1], [1], [1], [1], [1]
MAPPED = [[1]]


class Sink:
    def __lshift__(self, other):
        other.clear()

    __radd__ = __lt__ = __getitem__ = __contains__ = __lshift__


def _receiver():
    (yield).clear()
    yield


def _write(name, receiver):
    import heapq
    from bisect import insort

    WAITING.put(1)
    FILLED.get()
    Sink() << RIGHT
    LEFT + Sink()
    COMPARED > Sink()
    Sink()[KEY]
    MEMBER in Sink()
    RESET.__init__()
    getattr(NAMED, name)()
    operator.methodcaller("clear")(CALLED)
    operator.imul(SCALED, 0)
    list(map(list.clear, MAPPED))
    "{a}".format_map(GROUPS)
    ChainMap(CHAINED).clear()
    ValueError(RAISED).args[0].clear()
    receiver.send(SENT)
    heapq.heappop(LATE)
    insort(LATE_BY_NAME, 0)


def only_read():  # verified
    assert WORD.match("a") and TABLE.get("a") and list(TABLE.items())


def put():  # unknown: WAITING may
    assert WAITING.empty()


def taken():  # unknown: FILLED may
    assert not FILLED.empty()


def by_a_format():  # unknown: GROUPS may
    assert not GROUPS


def through_a_chain():  # unknown: CHAINED may
    return CHAINED["a"]


def right():  # unknown: RIGHT may
    return RIGHT[0]


def left():  # unknown: LEFT may
    return LEFT[0]


def compared():  # unknown: COMPARED may
    return COMPARED[0]


def key():  # unknown: KEY may
    return KEY[0]


def member():  # unknown: MEMBER may
    return MEMBER[0]


def reset():  # unknown: RESET may
    return RESET[0]


def named():  # unknown: NAMED may
    return NAMED[0]


def called():  # unknown: CALLED may
    return CALLED[0]


def scaled():  # unknown: SCALED may
    return SCALED[0]


def mapped():  # unknown: MAPPED may
    return MAPPED[0][0]


def raised():  # unknown: RAISED may
    return RAISED[0]


def sent():  # unknown: SENT may
    return SENT[0]


def late():  # unknown: LATE may
    return LATE[0]


def late_by_name():  # unknown: LATE_BY_NAME may
    return LATE_BY_NAME[0]


AWAITED = [1]
ticks = 1


async def _awaited():
    return AWAITED


async def _later(source):
    global ticks
    async with source as lines:
        async for ticks in lines:
            (await _awaited()).clear()


def by_a_coroutine():  # unknown: AWAITED may
    return AWAITED[0]


def rebound_by_a_coroutine():  # unknown: ticks may
    return 1 // ticks
