"""str.format. A template is concrete: a symbolic one is only searched."""

from typing import Any

from _pinaka.fields import first_of, split_field
from _pinaka.native.text import concretized
from _pinaka.text import format_value


def format(self: str, /, *args: object, **keywords: object) -> str:
    return _Fields(args, keywords).fill(concretized(self, "a symbolic template"), 0)


def format_map(self: str, mapping: Any, /) -> str:
    return _Fields(None, mapping).fill(concretized(self, "a symbolic template"), 0)


class _Fields:
    def __init__(self, args: tuple[object, ...] | None, keywords: Any) -> None:
        self.args = args
        self.keywords = keywords
        self.automatic = 0
        self.manual = False

    def fill(self, template: str, depth: int) -> str:
        if depth > 1:
            raise ValueError("Max string recursion exceeded")
        text = ""
        while True:
            at = first_of(template, "{}")
            text += template[:at]
            if at == len(template):
                return text
            brace, template = template[at], template[at + 1 :]
            if template.startswith(brace):
                text, template = text + brace, template[1:]
            elif brace == "}" or not template:
                raise ValueError(f"Single '{brace}' encountered in format string")
            else:
                name, conversion, spec, template = split_field(template)
                value = _converted(self.value(name), conversion)
                text += format_value(value, "", self.fill(spec, depth + 1) if "{" in spec else spec)

    def value(self, name: str) -> Any:
        at = first_of(name, ".[")
        value = self.argument(name[:at])
        while at < len(name):
            mark, name = name[at], name[at + 1 :]
            at = first_of(name, ".[" if mark == "." else "]")
            key = name[:at]
            if not key or mark not in ".[":
                raise ValueError("Invalid field name in format string")
            if mark == ".":
                value = getattr(value, key)
            else:
                value = value[int(key) if key.isdecimal() else key]
                at += 1
        return value

    def argument(self, name: str) -> Any:
        if name and not name.isdecimal():
            return self.keywords[name]
        position = int(name) if name else self.automatic
        self.manual |= name != ""
        self.automatic += name == ""
        if self.manual and self.automatic:
            raise ValueError("cannot switch between automatic and manual field numbering")
        if self.args is None:
            raise ValueError("Format string contains positional fields")
        if position >= len(self.args):
            raise IndexError(f"Replacement index {position} out of range for positional args tuple")
        return self.args[position]


def _converted(value: object, conversion: str) -> object:
    if conversion in ("", "\0"):
        return value
    if conversion not in "rsa":
        raise ValueError(f"Unknown conversion specifier {conversion}")
    return format_value(value, conversion, "")
