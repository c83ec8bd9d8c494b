"""Our models of what lies under the standard library."""

import builtins
import contextvars
import importlib
import locale
import logging
import sys
import threading
import types
import warnings
import weakref
from collections import abc


class _Thing:
    def method(self):
        pass


class _Bag(abc.MutableSet):
    def __init__(self, items=()):
        self.items = []
        for item in items:
            self.add(item)

    def __contains__(self, item):
        return item in self.items

    def __iter__(self):
        return iter(self.items)

    def __len__(self):
        return len(self.items)

    def add(self, item):
        if item not in self.items:
            self.items.append(item)

    def discard(self, item):
        if item in self.items:
            self.items.remove(item)


def abstract_set(n: int):
    """
    only
    try: 1
    try: 3
    """
    bag = _Bag([1, 2])
    made = [bag & [n], bag | [n], bag - [n], [n, 4] - bag, bag ^ [n]]
    bag ^= [n, 5]
    bag |= [6]
    bag -= [2]
    bag &= [1, 5, 6]
    first = bag.pop()
    return [each.items for each in made], first, bag.items, isinstance({}.keys(), abc.KeysView)


def lock(blocking: bool, timeout: int):
    """
    only
    try: False, -1
    try: False, 0
    try: True, 0
    try: True, -2
    """
    guard = threading.Lock()
    with guard:
        again = guard.acquire(blocking, timeout)
    return again, guard.locked()


def release(times: int):
    """
    only
    try: 2
    try: 3
    """
    guard = threading.RLock()
    guard.acquire()
    guard.acquire()
    for _ in range(times):
        guard.release()


def synchronisation():
    event, slots, local = threading.Event(), threading.Semaphore(1), threading.local()
    event.set()
    local.value = 1
    with threading.Condition() as entered:
        pass
    return event.wait(), slots.acquire(), slots.acquire(False), local.value, entered, threading.active_count()


def context_variable(resets: int):
    """
    only
    try: 0
    try: 1
    try: 2
    """
    variable = contextvars.ContextVar("v")
    token = variable.set(5)
    for _ in range(resets):
        variable.reset(token)
    return variable.get(0), token.old_value is contextvars.Token.MISSING, variable.get()


def weak_containers():
    thing, other = _Thing(), _Thing()
    keys, values, members = weakref.WeakKeyDictionary(), weakref.WeakValueDictionary(), weakref.WeakSet([thing])
    keys[thing], values["a"] = 1, thing
    return weakref.ref(thing)() is thing, keys.get(other), keys[thing], list(values), len(members), 1 in members


def weak_number():
    weakref.ref(1)


def interpreter():
    try:
        raise KeyError(1)
    except KeyError as error:
        handled = sys.exc_info()[1] is error
    return handled, sys.exception(), sys.modules["sys"] is sys, sys.hash_info.modulus, hasattr(sys, "pypy_version_info")


def version_text():
    return sys.version < "3", "3.1" <= sys.version, sys.version[0], sys.version[:3], sys.version.startswith("2")


def modules_by_name():
    return builtins.repr("a"), builtins.len is len, importlib.import_module("keyword").iskeyword("if")


def classes():
    return isinstance(sys, types.ModuleType), isinstance(_Thing().method, types.MethodType), locale.localeconv()


def quiet_output():
    logger = logging.getLogger("a").getChild("b")
    logger.addHandler(logging.NullHandler())
    logger.log(logging.DEBUG, "%s", extra={"user": 1})
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        warnings.warn("old", DeprecationWarning)
    return logger.name
