"""Prints a program that calls the builtins, and the modules named as arguments, in each way that CPython accepts.

Only the shape of a call matters: every argument is an opaque value, whose first use cuts the path.
So a failure shows a model that takes fewer arguments, or other keywords, than the real one.
"""

import importlib
import inspect
import itertools
import re
import sys
import warnings

SAMPLES = {
    "int": "1", "bool": "True", "float": "1.0", "complex": "1j", "str": "'a'", "bytes": "b'a'",
    "bytearray": "bytearray(1)", "list": "[0]", "tuple": "(0,)", "range": "range(1)", "slice": "slice(1)",
    "dict": "{0: 0}", "set": "{0}", "frozenset": "frozenset()", "property": "property()", "object": "object()",
    "deque": "collections.deque([0])", "OrderedDict": "collections.OrderedDict(a=0)",
    "defaultdict": "collections.defaultdict(int, a=0)", "Counter": "collections.Counter('a')",
    "Pattern": "re.compile('a')", "Match": "re.match('a', 'a')", "Fraction": "fractions.Fraction(1)",
}  # fmt: skip
# Calls that raise on CPython too, whatever the arguments are, and calls that only CPython itself makes.
LEFT_OUT = re.compile(
    r"(bytes|bytearray)\(e|m(ax|in)\(opaque, opaque.*default|.*Counter.*fromkeys|calendar\.Day\(\)|re\.(Pattern|Match|RegexFlag)\(\)"
    r"|_?collections.abc\.Mutable\w+\.(add|discard|insert)|copy\.deepcopy\((opaque, opaque, opaque|.*_nil)"
    r"|_asyncio\.current_task\(\)|_csv\.(Read|Writ)er\(|_hashlib\.(HASH\(|HMAC\(|scrypt\(opaque\))|_struct\.pack_into\(opaque(, opaque)?\)"
    r"|dataclasses\.Field\(|enum\.Enum(Type|Meta)\(cls=|typing\.(Any\(|assert_never|TypeVar\(opaque, opaque)"
    r"|asyncio\.(get_running_loop|create_task|current_task|all_tasks|timeout)\(|calendar\.Month\(\)|enum\.(FlagBoundary|EnumCheck)\(\)"
    r"|contextvars\.Token\(|datetime\.(date\(opaque, (month=)?opaque\)|tzinfo\(o)|enum\.property\(\)|threading\.local\(o|_thread\.exit"
    r"|(os\.(stat_result|terminal_size)|pwd\.struct_passwd|time\.struct_time|unicodedata\.UCD|uuid\.UUID)\(\)"
    r"|subprocess\.(run|call|check_call|check_output)\((?!opaque)|json\.JSONDecoder\.decode\((opaque, opaque, opaque|.*_w=)"
    r"|types\.(Code|Coroutine|AsyncGenerator|Frame|GetSetDescriptor)Type\("
)
FROM_SOURCE = {"gettext"}  # nearly all of it, which is slow to load
INTERACTIVE = {"breakpoint", "copyright", "credits", "exit", "help", "license", "quit"}
# A call of one of their functions may end the process or act on the machine, so none is probed.
WITH_EFFECTS = {"_thread", "os", "posix", "pwd", "socket", "sys", "time"}
WRONG_SHAPE = re.compile(r"given\)|arguments?, got|takes|missing|requires|keyword|must have|expected \d|cannot create|no arg")


def declared_shapes(signature):
    """Returns the shortest call, the longest, and the one with the most keywords."""
    every = [p for p in signature.parameters.values() if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    needed = [p for p in every if p.default is p.empty]
    for parameters, by_name in (needed, False), (every, False), (every, True):
        named = [p.name for p in parameters if p.kind is p.KEYWORD_ONLY or by_name and p.kind is not p.POSITIONAL_ONLY]
        yield len(parameters) - len(named), tuple(named)


def probed_shapes(function):
    """Tries a function of C that declares no signature, with the keywords that its docstring suggests."""
    heading = " ".join(re.findall(r"\w\((.*)\)", function.__doc__ or ""))
    in_order = re.findall(r"\b[a-z_]+\b", heading)
    for keywords in [(), *((word,) for word in sorted(set(in_order)))]:
        for count in range(4):
            if keywords and keywords[0] in in_order[:count]:
                continue
            try:
                function(*[None] * count, **dict.fromkeys(keywords))
            except (Exception, SystemExit) as error:
                if WRONG_SHAPE.search(str(error)) or keywords and "given by name" in str(error):
                    continue
            yield count, keywords


def calls(text, function, first="", may_probe=True):
    try:
        signature = inspect.signature(function)
        shapes = declared_shapes(signature.replace(parameters=list(signature.parameters.values())[bool(first) :]))
    except ValueError:
        shapes = probed_shapes(function) if may_probe and not first else []
    for count, keywords in dict.fromkeys(shapes):
        yield f"{text}({first}{', '.join(['opaque'] * count + [name + '=opaque' for name in keywords])})"


def method_calls(text, cls, scope):
    for name in public(cls):
        if not inspect.isroutine(method := getattr(cls, name, None)):
            continue
        if sample := SAMPLES.get(cls.__name__):
            yield from calls(f"({sample}).{name}", getattr(eval(sample, scope), name))
        elif inspect.isfunction(inspect.getattr_static(cls, name)):
            yield from calls(f"{text}.{name}", method, "opaque, ")


def public(owner):
    return [name for name in getattr(owner, "__all__", dir(owner)) if name[0] != "_" and name not in INTERACTIVE]


def module_calls(name, scope):
    module = importlib.import_module(name)
    for member in public(module):
        value, text = getattr(module, member), f"{name}.{member}".removeprefix("builtins.")
        if inspect.isclass(value):
            yield from method_calls(text, value, scope)
        if inspect.isroutine(value) or inspect.isclass(value) and not inspect.isabstract(value):
            yield from calls(text, value, may_probe=name not in WITH_EFFECTS)


def main(names):
    warnings.simplefilter("ignore")
    names = [name for name in dict.fromkeys(names) if name.split(".")[0] in sys.stdlib_module_names - FROM_SOURCE]
    imports = f"import {', '.join(names)}\nfrom mmap import mmap as opaque\n"
    scope = {}
    exec(imports.splitlines()[0], scope)
    print(imports)
    for name in ["builtins", *names]:
        print(f"def calls_of_{name.replace('.', '_')}(case: int):\n    pass")
        for case, call in enumerate(itertools.filterfalse(LEFT_OUT.match, module_calls(name, scope))):
            print(f"    if case == {case}: return {call}")


if __name__ == "__main__":
    main(sys.argv[1:])
