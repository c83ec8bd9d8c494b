"""Threads, what synchronises them, and what must not be verified."""

import queue
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed, wait

TOTAL = 0
GUARD = threading.Lock()
STORE = threading.local()
SHUTDOWN = threading.Event()


def together(*targets):
    workers = [threading.Thread(target=target) for target in targets]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()


class Account:
    def __init__(self, balance: int) -> None:
        self.balance = balance
        self.lock = threading.RLock()

    def withdraw(self, amount: int) -> None:
        if self.covers(amount):
            self.balance -= amount

    def covers(self, amount: int) -> bool:
        with self.lock:
            return self.balance >= amount

    def withdraw_safely(self, amount: int) -> None:  # verified
        with self.lock:
            self.withdraw(amount)


def check_then_act(balance: int, amount: int):  # failed
    account = Account(abs(balance))
    together(lambda: account.withdraw(amount), lambda: account.withdraw(amount))
    assert account.balance >= 0


def check_and_act(balance: int, amount: int):  # verified
    account = Account(abs(balance))
    together(lambda: account.withdraw_safely(amount), lambda: account.withdraw_safely(amount))
    assert account.balance >= 0


def bare_increment():  # failed
    global TOTAL
    TOTAL = 0

    def add():
        global TOTAL
        TOTAL += 1

    together(add, add)
    assert TOTAL == 2


def locked_increment():  # verified
    global TOTAL
    TOTAL = 0

    def add():
        global TOTAL
        with GUARD:
            TOTAL += 1

    together(add, add)
    assert TOTAL == 2


def as_many_rounds_as_asked(rounds: int):  # failed
    box = [0]

    def add():
        for _ in range(rounds):
            box[0] += 1

    together(add, add)
    assert box[0] == 2 * max(rounds, 0)


def appends_are_atomic():  # verified
    items = []
    together(lambda: items.append(1), lambda: items.append(2))
    assert sorted(items) == [1, 2]


def appends_come_in_any_order():  # failed
    items = []
    together(lambda: items.append(1), lambda: items.append(2))
    assert items == [1, 2]


def two_locks_guard_nothing():  # failed
    box = [0]

    def add():
        with threading.Lock():
            box[0] = abs(box[0]) + 1

    together(add, add)
    assert box[0] == 2


def test_then_pop():  # failed
    items = [1]

    def take():
        if len(items) > 0:
            items.pop()

    together(take, take)


def change_while_iterating():  # failed
    table = {1: 1}
    together(lambda: [key for key in table], lambda: table.update({2: 2}))


def race_on_an_input(account: Account):  # failed
    before = account.balance

    def add():
        account.balance = int(account.balance) + 1

    together(add, add)
    assert account.balance == before + 2


def spin_on_a_flag(value: int):  # verified
    box = {"ready": False}

    def publish():
        box["value"] = value
        box["ready"] = True

    def read():
        while not box["ready"]:
            pass
        assert box["value"] == value

    together(read, publish)


def publish_too_early(value: int):  # failed
    box = {"ready": False}

    def publish():
        box["ready"] = True
        box["value"] = abs(value)

    def read():
        while not box["ready"]:
            time.sleep(0.001)
        return box["value"]

    together(read, publish)


def held_for_a_moment():  # failed
    lock = threading.Lock()

    def hold():
        with lock:
            pass

    def poll():
        assert not lock.locked()

    together(hold, poll)


def taken_twice():  # failed
    with GUARD, GUARD:
        pass


def never_set():  # failed
    together(threading.Event().wait)


def set_by_a_caller():  # unknown: only a later call
    SHUTDOWN.clear()
    together(SHUTDOWN.wait)


def fed_by_a_caller(jobs: queue.Queue):  # unknown
    return jobs.get()


def event_orders(value: int):  # verified
    box, ready = [], threading.Event()
    together(lambda: (ready.wait(), box[0]), lambda: (box.append(value), ready.set()))


def consumers(wait_again):
    items, changed = [], threading.Condition()

    def consume():
        with changed:
            while not items:
                changed.wait()
                if not wait_again:
                    break
            items.pop()

    def produce():
        for item in (1, 2):
            with changed:
                items.append(item)
                changed.notify_all()

    together(consume, consume, produce)


def wait_in_a_loop():  # verified
    consumers(True)


def wait_once():  # failed
    consumers(False)


def lost_notification():  # failed
    changed = threading.Condition()

    def sleep():
        with changed:
            changed.wait()

    def wake():
        with changed:
            changed.notify()

    together(sleep, wake)


def admitted(places):
    inside, door = [], threading.Semaphore(places)

    def visit():
        with door:
            inside.append(1)
            assert len(inside) == 1
            inside.pop()

    together(visit, visit)


def one_place():  # verified
    admitted(1)


def two_places():  # failed
    admitted(2)


def barrier_separates_phases():  # verified
    arrived, places, barrier = [], [], threading.Barrier(2)

    def work():
        arrived.append(1)
        places.append(barrier.wait())
        assert len(arrived) == 2
        barrier.wait()

    together(work, work)
    assert sorted(places) == [0, 1]


def locals_are_apart():  # verified
    def keep(value):
        assert not hasattr(STORE, "value")
        STORE.value = value
        assert STORE.value == value

    together(lambda: keep(1), lambda: keep(2))


def queue_keeps_order(a: int, b: int):  # verified
    jobs, got = queue.Queue(maxsize=1), []
    together(lambda: (jobs.put(a), jobs.put(b)), lambda: got.extend([jobs.get(), jobs.get()]))
    assert got == [a, b]


def empty_then_get():  # failed
    jobs = queue.Queue()
    jobs.put(1)
    together(*[lambda: jobs.empty() or jobs.get_nowait()] * 2)


def daemon_drains_a_queue(a: int):  # verified
    jobs, done = queue.Queue(), []

    def serve():
        while True:
            done.append(jobs.get())
            jobs.task_done()

    threading.Thread(target=serve, daemon=True).start()
    jobs.put(a)
    jobs.join()
    assert done == [a]


def sleep_for_a_join():  # failed
    done = []
    threading.Thread(target=lambda: done.append(1)).start()
    time.sleep(0.05)
    assert done


class Divider(threading.Thread):
    def __init__(self, by):
        super().__init__(name="divider")
        self.by = by

    def run(self):
        self.result = 100 // self.by


def fails_in_a_thread(by: int):  # failed: by=0
    divider = Divider(by)
    divider.start()
    divider.join()


def fails_after_the_return(by: int):  # failed: by=0
    Divider(by).start()


def outlives(items: list[int]):  # unknown: outlives the entry point
    threading.Thread(target=lambda: items.append(1)).start()


def refuses_in_a_thread(n: int):  # verified
    def check():
        if n < 0:
            raise ValueError(n)

    together(check)


def counter_is_not_atomic():  # unknown: within Counter.update
    counts = Counter()
    together(lambda: counts.update("a"), lambda: counts.update("a"))
    assert counts["a"] == 2


def pool_maps(a: int, b: int):  # verified
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(lambda n: n + 1, [a, b])) == [a + 1, b + 1]


def pooled(workers):
    box = [0]

    def add():
        box[0] = abs(box[0]) + 1

    with ThreadPoolExecutor(workers) as pool:
        wait([pool.submit(add), pool.submit(add)])
    assert box[0] == 2


def one_worker():  # verified
    pooled(1)


def two_workers():  # failed
    pooled(2)


def result_raises(by: int):  # failed: by=0
    with ThreadPoolExecutor(2) as pool:
        return [future.result() for future in as_completed([pool.submit(lambda: 1 // by)])]


def pool_waits_for_itself():  # failed
    with ThreadPoolExecutor(1) as pool:
        pool.submit(lambda: pool.submit(int).result()).result()
