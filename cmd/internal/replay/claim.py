"""Compares a run with what a leaf of the execution tree claims of it."""

import sys
import types
from typing import Any

Json = dict[str, Any]
RESULT = "__return__"
DEEPEST = 50


def matches(claimed: Any, actual: Any, depth: int = 0) -> bool:
    """Tell equal values of equal types. `...` matches anything, and a dict with that key an object."""
    if claimed is ... or depth > DEEPEST:
        return True
    if type(claimed) is dict and ... in claimed:
        fields = {name: value for name, value in claimed.items() if name is not ...}
        return type(actual).__name__ == claimed[...] and has_fields(actual, fields, depth)
    if type(claimed) is not type(actual):
        return False
    if type(claimed) is dict:
        return matches(list(claimed.items()), list(actual.items()), depth + 1)
    if type(claimed) in (list, tuple):
        return len(claimed) == len(actual) and all(
            matches(item, other, depth + 1) for item, other in zip(claimed, actual, strict=True)
        )
    if type(claimed) in (set, frozenset):
        return len(claimed) == len(actual) and all(any(matches(item, other) for other in actual) for item in claimed)
    if type(claimed).__module__ == "builtins":
        return repr(claimed) == repr(actual)  # which tells the zeros apart, and finds NaN equal
    return claimed is actual or has_fields(actual, getattr(claimed, "__dict__", {}), depth + DEEPEST // 8)


def has_fields(actual: object, fields: dict[str, Any], depth: int) -> bool:
    """Tell whether the object has each of the fields."""
    return all(
        hasattr(actual, name) and matches(value, getattr(actual, name), depth + 1) for name, value in fields.items()
    )


class Hearing:
    """Watches one run for its final store, and then rules on the claim."""

    def __init__(self, job: Json, claim: Json) -> None:
        self.job, self.claim = job, claim
        self.scope: dict[str, Any] = {}
        self.frame: types.FrameType | None = None
        self.result: object = None

    def begin(self, scope: dict[str, Any]) -> None:
        """Catch the entry point's next frame, which keeps its variables once it has ended."""
        self.scope = scope
        if self.job["Function"]:
            sys.settrace(self.catch)

    def catch(self, frame: types.FrameType, *_: object) -> None:
        """Hear of a call."""
        names = [frame.f_code.co_qualname + accessor for accessor in ("", ".fset", ".fdel")]
        if self.job["Function"] in names and frame.f_code.co_filename == self.job["File"]:
            self.frame = frame
            sys.settrace(None)

    def rule(self, kind: str) -> Json:
        """Return the ruling on a run that has ended, by an exception of that kind if there is one."""
        sys.settrace(None)
        claimed = self.claim["Exception"]
        if kind != claimed and kind in ("NonTermination", "MemoryError"):
            return {"Undecided": "the run is too long or too large"}
        if kind != claimed:
            return {"Wrong": f"the leaf says {claimed or 'a return'}, and CPython gives {kind or 'a return'}"}
        try:
            return {"Wrong": self.difference()} if self.scope else {}
        except Exception as error:
            return {"Undecided": f"evaluating the leaf raises {type(error).__name__}"}

    def difference(self) -> str:
        """Say in what the claim is wrong, if in anything."""
        result = None if self.job["Function"].endswith(".__init__") else self.result  # its call is of the class
        store = {**self.scope, **(self.frame.f_locals if self.frame else {}), RESULT: result}
        inputs = dict(self.scope)
        values = {binding["Name"]: eval(binding["Value"], inputs) for binding in self.claim["Inputs"] or []}
        for name, key in ("choices", "Choices"), ("random_choices", "RandomChoices"):
            if self.claim[key]:
                unused = name
                while unused in values:
                    unused += "_"
                inputs[unused] = [eval(text, inputs) for text in self.claim[key]]
        inputs.update(values)
        if not eval(self.claim["Condition"], inputs):
            return f"on CPython the leaf's condition is false: {self.claim['Condition']}"
        for binding in self.claim["Values"] or []:
            name, text = binding["Name"], binding["Value"]
            value = eval(text, inputs)
            if name not in store or not matches(value, store[name]):
                seen = repr(store[name]) if name in store else "nothing"
                return f"the leaf says {name} is {text}, which is {value!r}, and CPython gives {seen}"
        return ""
