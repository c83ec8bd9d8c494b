"""Reading and writing CSV. The reader takes a run of ordinary characters as one step."""

# pinaka-file: in-c

from __future__ import annotations

from _pinaka.native.classes import opaque
from _pinaka.native.core import MISSING, lookup, not_modelled
from _pinaka.native.text import between, concretized, end_of_run, set_admits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

__version__ = "1.0"
__doc__ = opaque("the docstring of _csv")  # the module csv imports it
QUOTE_MINIMAL, QUOTE_ALL, QUOTE_NONNUMERIC, QUOTE_NONE, QUOTE_STRINGS, QUOTE_NOTNULL = range(6)

_OPTIONS = "delimiter doublequote escapechar lineterminator quotechar quoting skipinitialspace strict".split()


# pinaka: in-python
class Error(Exception):
    pass


def _character(name: str, value: Any) -> Any:
    if value is None and name != "delimiter":
        return None
    if not isinstance(value, str) or len(value) != 1:
        raise TypeError(f'"{name}" must be a 1-character string')
    return concretized(str.__str__(value), "a symbolic dialect")


def _none_of(characters: str) -> tuple[bool, str, str, bool]:
    return True, "".join([character * 2 for character in characters]), "", True


# pinaka: immutable
class Dialect:
    def __init__(self, dialect: Any = MISSING, *more: object, **options: Any) -> None:
        if more:
            not_modelled("the options of a dialect by position")
        for name in options:
            if name not in _OPTIONS:
                raise TypeError(f"'{name}' is an invalid keyword argument")
        if isinstance(dialect, str):
            dialect = get_dialect(dialect)
        for name in _OPTIONS:
            if name not in options and dialect is not MISSING and hasattr(dialect, name):
                options[name] = getattr(dialect, name)
        self.delimiter = _character("delimiter", options.get("delimiter", ","))
        self.doublequote = bool(options.get("doublequote", True))
        self.escapechar = _character("escapechar", options.get("escapechar"))
        self.lineterminator = options.get("lineterminator", "\r\n")
        self.quotechar = _character("quotechar", options.get("quotechar", '"'))
        self.quoting = options.get("quoting", QUOTE_NONE if self.quotechar is None else QUOTE_MINIMAL)
        self.skipinitialspace = bool(options.get("skipinitialspace", False))
        self.strict = bool(options.get("strict", False))
        if not isinstance(self.lineterminator, str) or type(self.quoting) is not int or not 0 <= self.quoting <= 5:
            raise TypeError('bad "lineterminator" or "quoting" value')
        if self.quotechar is None and self.quoting != QUOTE_NONE:
            raise TypeError("quotechar must be set if quoting enabled")
        marks = self.delimiter + (self.quotechar or "") + (self.escapechar or "")
        ends = concretized(self.lineterminator, "a symbolic dialect")
        if " " in marks[1:] or any([marks.count(mark) > 1 or mark in "\r\n" + ends for mark in marks]):
            not_modelled("a dialect in which a character has two roles")
        self._plain = _none_of(marks + ends)


class _Dialects:
    """The module's state is in objects, so that a call of a method counts as a change to it."""

    def __init__(self) -> None:
        self.by_name: dict[str, Dialect] = {}

    def register_dialect(self, name: str, dialect: Any = MISSING, /, **options: Any) -> None:
        if not isinstance(name, str):
            raise TypeError("dialect name must be a string")
        self.by_name[name] = Dialect(dialect, **options)

    def unregister_dialect(self, name: str) -> None:
        get_dialect(name)
        del self.by_name[name]


class _Limit:
    def __init__(self) -> None:
        self.size = 131072

    def field_size_limit(self, new_limit: int = MISSING) -> int:
        old = self.size
        if new_limit is not MISSING:
            if type(new_limit) is not int:
                raise TypeError("limit must be an integer")
            if not -(2**63) <= new_limit < 2**63:
                raise OverflowError("Python int too large to convert to C long")
            self.size = new_limit
        return old


_dialects, _limit = _Dialects(), _Limit()
register_dialect, unregister_dialect = _dialects.register_dialect, _dialects.unregister_dialect
field_size_limit = _limit.field_size_limit


def get_dialect(name: str) -> Dialect:
    if name not in _dialects.by_name:
        raise Error("unknown dialect")
    return _dialects.by_name[name]


def list_dialects() -> list[str]:
    return list(_dialects.by_name)


# pinaka: final inexact-class
class Reader:
    def __init__(self, lines: Iterator[object], dialect: Dialect) -> None:
        self.dialect, self.line_num = dialect, 0
        self._lines = lines
        self._line, self._at = "", 0
        self._quote = None if dialect.quoting == QUOTE_NONE else dialect.quotechar
        self._bare = _none_of("\r\n" + dialect.delimiter + (dialect.escapechar or ""))
        self._quoted = _none_of((self._quote or "") + (dialect.escapechar or ""))

    def __iter__(self) -> Reader:
        return self

    def __next__(self) -> list[Any]:
        if self.dialect.quoting > QUOTE_NONE:
            not_modelled("reading with QUOTE_STRINGS or QUOTE_NOTNULL")  # releases differ
        if not self._read_line():
            raise StopIteration
        fields = []
        if set_admits(self._line, 0, (True, "\r\r\n\n", "", True)):
            fields.append(self._field())
            while self._take(self.dialect.delimiter):
                fields.append(self._field())
        if end_of_run(self._line, self._at, (False, "\r\r\n\n", "", True)) < len(self._line):
            raise Error("new-line character seen in unquoted field")
        return fields

    def _read_line(self) -> bool:
        line = next(self._lines, self)
        self._line, self._at = "", 0
        if line is self:
            return False
        if not isinstance(line, str):
            raise Error(f"iterator should return strings, not {type(line).__name__}")
        self._line, self.line_num = str.__str__(line), self.line_num + 1
        return True

    def _take(self, character: str | None) -> bool:
        if character is None or not self._line.startswith(character, self._at):
            return False
        self._at += 1
        return True

    def _extended(self, field: str, members: tuple[bool, str, str, bool]) -> str:
        start, self._at = self._at, end_of_run(self._line, self._at, members)
        field += between(self._line, start, self._at)
        if len(field) <= max(_limit.size, 0):  # asked this way round, so that short inputs are tried first
            return field
        raise Error("field larger than field limit")

    def _escaped(self) -> str:
        if not set_admits(self._line, self._at, (True, "\r\r\n\n", "", True)):
            not_modelled("an escaped end of a line in CSV")
        self._at += 1
        return self._line[self._at - 1]

    def _field(self) -> Any:
        if self.dialect.skipinitialspace:
            self._at = end_of_run(self._line, self._at, (False, "  ", "", True))
        if self._take(self._quote):
            return self._quoted_field()
        escaped = self.dialect.escapechar is not None and self._line.startswith(self.dialect.escapechar, self._at)
        field = self._bare_field("")
        if self.dialect.quoting != QUOTE_NONNUMERIC or not field:
            return field
        if escaped:
            not_modelled("a number that starts with an escape in CSV")  # releases differ
        return float(field)

    def _bare_field(self, field: str) -> str:
        field = self._extended(field, self._bare)
        while self._take(self.dialect.escapechar):
            field = self._extended(field + self._escaped(), self._bare)
        return field

    def _quoted_field(self) -> str:
        field = ""
        while True:
            field = self._extended(field, self._quoted)
            if self._take(self.dialect.escapechar):
                field += self._escaped()
            elif not self._take(self._quote):
                if self._read_line():
                    continue
                if self.dialect.strict:
                    raise Error("unexpected end of data")
                return field
            elif not self.dialect.doublequote:
                return self._bare_field(field)
            elif self._take(self._quote):
                field += self.dialect.quotechar
            elif not set_admits(self._line, self._at, _none_of("\r\n" + self.dialect.delimiter)):
                return field
            elif self.dialect.strict:
                raise Error("a delimiter is expected after a closing quote")
            else:  # This character is kept even if it is the escape.
                self._at += 1
                return self._bare_field(field + self._line[self._at - 1])


# pinaka: final inexact-class
class Writer:
    def __init__(self, write: Any, dialect: Dialect) -> None:
        self.dialect = dialect
        self._write = write

    def writerow(self, row: Iterable[Any], /) -> Any:
        try:
            values = iter(row)
        except TypeError:
            raise Error(f"iterable expected, not {type(row).__name__}") from None
        dialect = self.dialect
        fields = [self._field(value) for value in values]
        if len(fields) == 1 and not fields[0]:
            if dialect.quoting > QUOTE_NONE:
                not_modelled("a row of None alone, with this quoting")  # releases differ
            if dialect.quoting == QUOTE_NONE:
                raise Error("single empty field record must be quoted")
            fields = [dialect.quotechar * 2]
        return self._write(dialect.delimiter.join(fields) + dialect.lineterminator)

    def writerows(self, rows: Iterable[Iterable[Any]], /) -> None:
        for row in rows:
            self.writerow(row)

    def _wants_quotes(self, value: Any) -> bool:
        quoting = self.dialect.quoting
        if quoting == QUOTE_NONNUMERIC:
            numeric = [lookup(type(value), name) is not MISSING for name in ("__index__", "__int__", "__float__")]
            return not (any(numeric) or isinstance(value, complex))
        if quoting == QUOTE_STRINGS:
            return isinstance(value, str)
        return bool(quoting == QUOTE_ALL or quoting == QUOTE_NOTNULL and value is not None)

    def _field(self, value: Any) -> str:
        dialect, quoted = self.dialect, self._wants_quotes(value)
        text = "" if value is None else str.__str__(value) if isinstance(value, str) else str(value)
        field, start = "", 0
        while (at := end_of_run(text, start, dialect._plain)) < len(text):
            character = text[at]
            escaped = dialect.quoting == QUOTE_NONE or character == dialect.escapechar
            if not escaped and character == dialect.quotechar:
                escaped = not dialect.doublequote
                character *= 1 + dialect.doublequote
            if escaped and dialect.escapechar is None:
                raise Error("need to escape, but no escapechar set")
            field += between(text, start, at) + (dialect.escapechar if escaped else "") + character
            quoted, start = quoted or not escaped, at + 1
        field += between(text, start, len(text))
        if not quoted and self._differs_by_release(text):
            not_modelled("writing this field of CSV without quotes")
        return dialect.quotechar + field + dialect.quotechar if quoted else field

    def _differs_by_release(self, text: str) -> bool:
        if self.dialect.delimiter == " " and self.dialect.skipinitialspace and not text:
            return True
        return any([end not in self.dialect.lineterminator and end in text for end in "\r\n"])


def reader(lines: Iterable[str], dialect: Any = MISSING, /, **options: Any) -> Reader:
    return Reader(iter(lines), Dialect(options.pop("dialect", dialect), **options))


def writer(file: Any, dialect: Any = MISSING, /, **options: Any) -> Writer:
    if not callable(getattr(file, "write", None)):
        raise TypeError('argument 1 must have a "write" method')
    return Writer(file.write, Dialect(options.pop("dialect", dialect), **options))
