"""What an unseen call may do beside giving a value. A comment has the outcome, and then that under --trust."""

import os

import lib


class Box:
    def __init__(self) -> None:
        self.size = 1


@lib.retry
def ratio(n):
    return 1 // n


def gives_a_callback():  # outside outside
    lib.each([0], lambda n: 1 // n)


def gives_a_generator():  # outside outside
    lib.consume(1 // n for n in [0])


def calls_through_a_decorator():  # outside outside
    return ratio(0)


def uses_what_it_gave(rows: list[int]):  # outside outside
    lib.save(rows)
    return rows[0]


def only_gives(rows: list[int]):  # outside verified
    lib.save(rows)
    lib.save(rows)


def changed_later():  # outside outside
    box = Box()
    lib.add(box)
    box.size = 0
    lib.refresh()
    return 1 // box.size


def ends_a_branch(name: str | None):  # outside outside
    if name is None:
        lib.not_found()
    return len(name)


def only_logs(name: str | None):  # TypeError TypeError
    if name is None:
        lib.logger.error("no name")
    return len(name)


def validates(n: int):  # outside outside
    lib.require(n != 0)
    return 1 // n


def asks(n: int):  # outside outside
    if lib.is_positive(n):
        return 1 // n


def asks_for_a_class(n: int | None):  # outside outside
    if isinstance(n, lib.Number):
        return n + 1


def makes_a_file():  # outside outside
    if not os.path.exists("model.bin"):
        lib.download("model.bin")
        assert os.path.exists("model.bin")


def sets_a_variable():  # outside outside
    os.environ["PARTS"] = "1"
    lib.load_settings()
    return int(os.environ["PARTS"])


class Page(lib.View):
    rows = 0


def own_member():  # outside outside
    return 1 // Page.rows


def own_divisor(n: int):  # outside outside
    return lib.size() // n


def guarded_divisor(n: int):  # outside verified
    return lib.size() // n if n else 0


def own_none(n: int | None):  # outside outside
    return len(lib.rows()) + n


def own_key():  # outside outside
    return {"a": 1}[lib.name()]


def own_key_that_is_gone():  # outside outside
    sizes, name = {"a": 1}, lib.name()
    if name in sizes:
        sizes.clear()
        return sizes[name]


def own_index(rows: list[int]):  # outside outside
    rows.pop(lib.position())


def own_items_that_cannot_miss(rows: list[int]):  # outside verified
    seen = {}
    seen[lib.name()] = {"a": 1}.get(lib.name())
    return rows[: lib.size()]


def too_few_for_percent():  # outside outside
    return "%s of %s" % (lib.name(),)


def too_few_for_braces():  # outside outside
    return "{} of {total}".format(lib.name())


def fitting_formats(n: int):  # outside verified
    return "%s: %3d%%" % (lib.name(), n), "{{{0.id}}} {n:>3}".format(lib.user(), n=n), "%(a)s" % {"a": lib.name()}
