"""Makes real threads take the turns that a finding lists, and tells when they are deadlocked.

Only the thread whose turn it is runs the program's code. The others wait in the trace function, which
sees each instruction. A turn ends at a landmark: the n-th arrival at an instruction of some kind on some line.
"""

import asyncio
import collections
import concurrent.futures
import contextlib
import dis
import functools
import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

Json = dict[str, Any]

_ACTIONS = {
    "load variable": "LOAD_GLOBAL LOAD_NAME LOAD_DEREF",
    "store variable": "STORE_GLOBAL STORE_NAME STORE_DEREF",
    "load attribute": "LOAD_ATTR LOAD_METHOD LOAD_SUPER_ATTR",
    "store attribute": "STORE_ATTR",
    "load item": "BINARY_SUBSCR BINARY_SLICE",
    "store item": "STORE_SUBSCR STORE_SLICE",
    "delete item": "DELETE_SUBSCR",
    "next": "FOR_ITER",
    "call": "CALL CALL_KW CALL_FUNCTION_EX BEFORE_WITH WITH_EXCEPT_START",
    "return": "RETURN_VALUE RETURN_CONST",
    "yield": "YIELD_VALUE",
}
_ACTION_OF = {opcode: action for action, opcodes in _ACTIONS.items() for opcode in opcodes.split()}
_sleep, _now = time.sleep, time.monotonic  # the program's may be patched
# In seconds: for a thread to block or end, for all to count as deadlocked, and for a turn to count as stuck.
_SETTLING, _QUIET, _STUCK = 0.02, 1.0, 5.0


class Deadlock(BaseException):
    """No thread can go on."""


class _Interrupted(BaseException):
    """Unwinds the main thread once the outcome is known."""


@functools.cache
def _landmarks(code: CodeType) -> dict[int, tuple[str, int, str, str]]:
    """By the offset at which the instruction starts, with any prefix."""
    found, start = {}, None
    for instruction in dis.get_instructions(code):
        start = instruction.offset if start is None else start
        if instruction.opname == "EXTENDED_ARG":
            continue
        action = "load item" if instruction.argrepr == "[]" else _ACTION_OF.get(instruction.opname)
        if action and instruction.positions and instruction.positions.lineno:
            name = instruction.argval if action.endswith(("variable", "attribute")) else ""
            found[start] = (os.path.realpath(code.co_filename), instruction.positions.lineno, action, name)
        start = None
    return found


def _has_no_landmark(until: Json) -> bool:
    """Such a turn ends at its thread's first instruction, or when that blocks in the library."""
    return until["When"] in ("after", "within") and not until["Count"]


class Scheduler(contextlib.ExitStack):
    """Within `with`, threads take these turns. Its exit waits for them, and raises what has ended the run."""

    def __init__(self, turns: list[Json], program: str) -> None:
        super().__init__()
        self.turns = collections.deque(turns)
        files = [program, *(turn["File"] for turn in turns), *(turn["Until"]["File"] for turn in turns)]
        self.files = {os.path.realpath(file) for file in files if file}
        self.changed = threading.Condition()
        self.own = threading.local()  # has the number of each of the program's threads
        self.started = 0
        self.awaited: set[int] = set()  # the threads that have not ended, and are no daemons
        self.arrivals: collections.Counter[object] = collections.Counter()
        self.is_past_landmark = False
        self.due: float | None = None  # when the turn ends, if its thread is about to block or end
        self.active = _now()
        self.error: BaseException | None = None
        self.logged: list[Json] = []  # by event loops
        self.is_over = False

    def hand_over(self) -> None:
        self.turns.popleft()
        self.is_past_landmark, self.due, self.active = False, None, _now()
        self.changed.notify_all()

    def await_turn(self) -> None:
        if (number := getattr(self.own, "number", None)) is None:
            return
        with self.changed:
            while self.turns and self.turns[0]["Number"] != number:
                self.changed.wait()
            if self.turns and _has_no_landmark(self.turns[0]["Until"]):
                self.due = self.due or _now() + _SETTLING

    def arrive(self, landmark: object) -> None:
        """Returns when the running thread may run an instruction."""
        key = (self.own.number, landmark)
        with self.changed:
            self.arrivals[key] += 1
            while True:
                self.await_turn()
                self.active = _now()
                if not self.turns:
                    return
                until = self.turns[0]["Until"]
                wanted = (os.path.realpath(until["File"]), until["Line"], until["Action"], until["Name"])
                is_there = landmark == wanted and self.arrivals[key] == until["Count"]
                is_past = self.is_past_landmark or _has_no_landmark(until)
                if not is_past and not (is_there and until["When"] == "before"):
                    break
                self.hand_over()
            self.is_past_landmark = is_there
            if is_there and until["When"] == "within":
                self.due = _now() + _SETTLING

    def trace(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "call":
            if os.path.realpath(frame.f_code.co_filename) not in self.files:
                return None
            frame.f_trace_opcodes = True
        elif event == "opcode" and (self.started or not self.turns) and not self.is_over:
            self.arrive(_landmarks(frame.f_code).get(frame.f_lasti))
        return self.trace

    def leave(self) -> None:
        """The running thread is about to end, which takes it all of its remaining turns."""
        self.arrive(None)
        with self.changed:
            while any(turn["Number"] == self.own.number for turn in self.turns):
                self.await_turn()
                if self.turns and self.turns[0]["Until"]["When"] == "end":
                    self.due = _now() + _SETTLING
                    break
                if self.turns:
                    self.hand_over()
            self.awaited.discard(self.own.number)

    def managed(self, body: Callable[..., object], *, is_daemon: bool, is_task: bool) -> Callable[..., object]:
        """Numbers a thread, or a task of a pool, whose future keeps its exception."""
        number = self.started = self.started + 1
        if not is_daemon:
            self.awaited.add(number)

        def run(*args: object, **keywords: object) -> object:
            self.own.number = number
            self.await_turn()
            sys.settrace(self.trace)
            try:
                return body(*args, **keywords)
            except BaseException as error:
                if not is_task and not isinstance(error, SystemExit) and len(self.turns) <= 1:
                    self.error = self.error or error
                raise
            finally:
                sys.settrace(None)
                self.leave()
                del self.own.number

        return run

    def watch(self) -> None:
        """Ends the turn of a thread that has blocked, and stops the main thread once the outcome is known."""
        while not self.is_over:
            with self.changed:
                self.changed.wait(_SETTLING / 4)
                now = _now()
                if self.turns and self.due and now > self.due:
                    self.hand_over()
                elif self.turns and now - self.active > _STUCK:
                    self.turns.clear()
                    self.active = now
                    self.changed.notify_all()
                elif not self.turns and now - self.active > _QUIET:
                    self.error = self.error or Deadlock()
            if self.error:
                signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGUSR1)

    def interrupt(self, _: int, frame: FrameType | None) -> None:
        if not self.is_over:
            raise _Interrupted

    def patch(self, owner: object, name: str, value: object) -> None:
        self.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)

    def __enter__(self) -> "Scheduler":
        threading.Thread(target=self.watch, daemon=True).start()
        pool = concurrent.futures.ThreadPoolExecutor
        start, submit, initialise = threading.Thread.start, pool.submit, threading.Condition.__init__

        def start_managed(thread: Any) -> None:
            if sys._getframe(1).f_globals["__name__"] != pool.__module__ and thread.ident is None:
                thread.run = self.managed(thread.run, is_daemon=thread.daemon, is_task=False)
            start(thread)

        def submit_managed(executor: Any, function: Any, /, *args: object, **keywords: object) -> object:
            return submit(executor, self.managed(function, is_daemon=False, is_task=True), *args, **keywords)

        def initialise_managed(condition: Any, lock: Any = None) -> None:
            """A thread that is woken takes the lock again only in its turn."""
            initialise(condition, lock)
            restore = condition._acquire_restore

            def restore_in_turn(state: object) -> None:
                self.await_turn()
                restore(state)

            condition._acquire_restore = restore_in_turn

        self.patch(threading.Thread, "start", start_managed)
        self.patch(asyncio.BaseEventLoop, "default_exception_handler", lambda _, told: self.logged.append(told))
        self.patch(pool, "submit", submit_managed)
        self.patch(threading.Condition, "__init__", initialise_managed)
        signal.signal(signal.SIGUSR1, self.interrupt)
        self.own.number = 0
        sys._getframe().f_trace_opcodes = True  # else early releases of 3.12 give no such events
        sys.settrace(self.trace)
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        try:
            sys.settrace(None)
            if not self.error and (error is None or len(self.turns) > 1):
                self.leave()
                while self.awaited or self.turns:
                    _sleep(_SETTLING)
        except _Interrupted:
            pass
        finally:
            self.is_over = True
        gc.collect()  # a task logs its exception when it dies
        super().__exit__(None, None, None)
        if self.error:
            raise self.error
        if error is None and (logged := [told["exception"] for told in self.logged if "exception" in told]):
            raise logged[0]
