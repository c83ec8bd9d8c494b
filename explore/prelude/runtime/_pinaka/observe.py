"""What `diff` compares: all that a caller can see of a call.

Two versions are watched in rounds, and compared after each. The first round makes the call. Each later one takes
an item from an iterator, so a difference shows before any more is run. The last looks at everything again.
A round gives what it saw, frozen, how many iterators are left to run, the observer, what it could not see,
and the classes of what has been given or raised.
"""

from collections.abc import Callable
from typing import Any

from _pinaka.freezing import Freezer, freeze_classes, frozen_text, is_identity_alone, same_frozen
from _pinaka.native.containers import changed_since, mark_heap
from _pinaka.native.core import EXHAUSTED, advance, is_generator, is_opaque, not_modelled, take_result
from _pinaka.native.observe import heeds_caller, inputs_untouched, is_uniform, model_name, takes_nothing

Values = tuple[Any, ...]


class Observer:
    def __init__(self, arguments: Values) -> None:
        self.arguments = arguments
        self.freezer = Freezer(arguments)
        self.values: list[Any] = []
        self.classes: list[type] = []
        self.events: list[tuple[str, Any]] = []  # a verb, and what it gave as it was then

    def saw(self, verb: str, value: Any) -> Values:
        # An iterator among the arguments is met first, and so is run after the result, which may read it.
        self.freezer.classes = []
        arguments = self._arguments()
        self.values.append(value)
        self.freezer.classes = self.classes  # those of the arguments alone are the caller's
        self.events.append((verb, self.freezer.freeze(value)))
        seen = [(verb, (self.events[-1][1],)), arguments]
        if not self.freezer.pending and len(self.values) > 1:
            seen.append(self.freezer.freeze(self.values))
        classes = () if self.freezer.pending else freeze_classes(self.classes)
        return ("round", tuple(seen)), len(self.freezer.pending), self, tuple(self.freezer.caveats[:1]), classes

    def saw_raised(self, error: BaseException) -> Values:
        if type(error) is SystemExit:
            return self.saw("exits with", error.code)
        self.classes.append(type(error))
        return self.saw("raises", type(error).__name__)

    def _arguments(self) -> Any:
        """Walking an input of any size would never end, and is needless if nothing was written."""
        untouched = inputs_untouched()
        frozen = []
        for value in self.arguments:
            same = is_opaque(value) or is_identity_alone(value) or (untouched and not _is_flat(value))
            frozen.append(("untouched", ()) if same else self.freezer.freeze(value))
        return "arguments", tuple(frozen)


def _is_flat(value: Any) -> bool:
    if type(value) is list or type(value) is tuple:
        return is_uniform(value)
    return value is None or type(value) in (int, bool, float, str)


def observe(watched: tuple[int, ...], call: Callable[[Values], Any], values: Values) -> Values:
    """The first round. Of the values, those at the watched positions are the caller's."""
    observer = Observer(tuple([values[at] for at in watched]))
    try:
        result = call(values)
    except BaseException as error:
        return observer.saw_raised(error)
    return observer.saw("returns", result)


def observe_further(observer: Observer) -> Values:
    """The newest iterator goes first: an item of groupby is spent once the next one is taken."""
    pending = observer.freezer.pending
    source = pending[-1]
    try:
        verb, value = _call_once(observer, source) if takes_nothing(source) else _take_item(source)
    except BaseException as error:
        pending.pop()
        return observer.saw_raised(error)
    if verb != "yields":
        pending.pop()
    elif heeds_caller(source):
        observer.freezer.caveats.append("what a generator does on send, throw or close")
    return observer.saw(verb, value)


def _take_item(iterator: Any) -> tuple[str, Any]:
    item = advance(iterator)
    if item is not EXHAUSTED:
        return "yields", item
    return "stops", take_result(iterator) if is_generator(iterator) and not model_name(iterator) else None


def _call_once(observer: Observer, function: Callable[[], Any]) -> tuple[str, Any]:
    """One call stands for all if it changes nothing."""
    mark = mark_heap()
    try:
        return "gives", function()
    finally:
        if changed_since(mark):
            observer.freezer.caveats.append("a function with effects")


def observations_differ(a: Values, b: Values) -> bool:
    caveats = [*a[3], *b[3]]
    if not same_frozen(a[0], b[0], caveats):
        return True
    if a[1] != b[1]:  # later rounds would not correspond
        not_modelled("comparing " + (caveats[0] if caveats else "these iterators"))
    if not same_frozen(("set", a[4]), ("set", b[4]), caveats):
        caveats.append("classes of one name whose bases or attributes differ")
    if caveats and a[1] == 0:
        not_modelled("comparing " + caveats[0])
    return False


def describe_observation(observer: Observer) -> tuple[str, tuple[str, ...]]:
    """Says what a concrete run has done so far, and shows each argument that it could have changed."""
    most_events = 12
    told = [_event_text(verb, frozen) for verb, frozen in observer.events]
    if len(told) > most_events:
        told = [told[0], f"takes {len(told) - most_events} more steps", *told[1 - most_events :]]
    for (_, then), value in zip(observer.events[:most_events], observer.values, strict=False):
        if (now := frozen_text(observer.freezer.freeze(value))) != frozen_text(then):
            told.append(f"has changed {frozen_text(then)} to {now}")
    arguments = [observer.freezer.freeze(value) for value in observer.arguments]
    shown = [frozen_text(each) if type(each) is tuple and each[0] not in _UNCHANGING else "" for each in arguments]
    return ", then ".join(told), tuple(shown)


_UNCHANGING = ("tuple", "frozenset", "bytes", "class", "function", "?", "~")


def _event_text(verb: str, frozen: Any) -> str:
    if verb == "stops":
        return verb if frozen is None else "stops with " + frozen_text(frozen)
    return f"{verb} {frozen if verb == 'raises' else frozen_text(frozen)}"


def call_rebound(bind: Callable[..., Values], defaults: Values, call: Callable[[Values], Any], values: Values) -> Any:
    """Calls the new version with the old one's arguments."""
    return call(bind(defaults, values))
