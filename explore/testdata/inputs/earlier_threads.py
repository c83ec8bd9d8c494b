"""A thread that one call starts may still run during another."""

import threading

JOBS = [1]


def drain():
    JOBS.clear()


def drain_later():
    threading.Timer(1, drain).start()


def first_job():  # unknown: a thread that drain_later has started
    return JOBS[0] if JOBS else 0


class Meter:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.rate = self.guarded = self.fixed = self.awaited = 1

    def start(self) -> None:
        threading.Thread(target=self._run).start()

    def _run(self) -> None:
        self.rate = 0
        with self.lock:
            self.guarded = 0

    def reset(self) -> None:
        thread = threading.Thread(target=self._reset)
        thread.start()
        thread.join()

    def _reset(self) -> None:
        self.awaited = 0

    def period(self) -> int:  # unknown: a thread that Meter.start has started
        return 60 // self.rate if self.rate else 0

    def looks_once(self) -> int:  # verified
        rate = self.rate
        return 60 // rate if rate else 0

    def holds_the_lock(self) -> int:  # verified
        with self.lock:
            return 60 // self.guarded if self.guarded else 0

    def other_fields(self) -> int:  # verified
        return 60 // self.fixed // self.awaited if self.fixed and self.awaited else 0
