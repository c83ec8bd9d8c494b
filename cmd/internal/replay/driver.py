"""Runs a program's calls on this interpreter and says how each one ends.

The job, a replay.Program with its runs, is JSON on standard input. Each outcome is a line of JSON
on descriptor 3, which leaves the standard streams to the program.
"""

import ast
import builtins
import contextlib
import inspect
import json
import os
import random
import resource
import signal
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]
Scope = dict[str, Any]
MEMORY_LIMIT = 4 << 30


class NonTermination(BaseException):
    """The time is up."""


class FedRandom(random.Random):
    """Gives the recorded draws: a number that was asked for, or a position to pick or swap."""

    def __init__(self, recorded: list[Any]) -> None:
        super().__init__()
        self.recorded = recorded
        self.real = random.Random()  # noqa: S311

    def draw(self, unrecorded: Any) -> Any:
        return self.recorded.pop(0) if self.recorded else unrecorded

    def random(self) -> Any:
        return self.draw(self.real.random())

    def getrandbits(self, k: int, /) -> Any:
        return self.draw(self.real.getrandbits(k))

    def randrange(self, *args: Any, **kwargs: Any) -> Any:
        return self.draw(self.real.randrange(*args, **kwargs))

    def _randbelow(self, n: int) -> Any:
        return self.randrange(n)

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        picked = self.real.sample(population, k, counts=counts)
        if counts is not None or not self.recorded:
            return picked
        return [population[self.draw(0)] for _ in picked]


def feed_random(recorded: list[str], scope: Scope) -> None:
    """Make the functions of `random` use the recorded draws."""
    fed = FedRandom([eval(draw, scope) for draw in recorded])
    for name in random.__all__:
        if name.islower():
            setattr(random, name, getattr(fed if recorded else fed.real, name))


def install_shim(source: str) -> types.ModuleType:
    """Make the intrinsics available with and without an import."""
    shim = sys.modules["pinaka"] = sys.modules["esbmc"] = types.ModuleType("pinaka")
    exec(compile(source, "<pinaka>", "exec"), vars(shim))
    vars(builtins).update({name: getattr(shim, name) for name in shim.__all__})
    return shim


async def finish_async(result: Any) -> object:
    """Run an asynchronous generator, or the context manager that is made of one, to its end."""
    if inspect.isasyncgen(result):
        return [item async for item in result]
    async with result as value:
        return value


def finish(result: object) -> object:
    """Run a generator or a coroutine to its end."""
    if inspect.isgenerator(result):
        return list(result)
    if inspect.isasyncgen(result) or type(result).__name__ == "_AsyncGeneratorContextManager":
        result = finish_async(result)
    if inspect.iscoroutine(result):
        import asyncio

        return asyncio.run(result)
    return result


def watch(job: Json, scope: Scope) -> None:
    """Start what watches the entry point, which is about to run."""
    if job["CheckCallees"]:
        sys.setprofile(job["contracts"].check_callee)
    if "hearing" in job:
        job["hearing"].begin(scope)


def call_entry(job: Json, call: str, scope: Scope) -> object:
    """Evaluate the call, with the contract around its outermost function, or the one that makes its context manager."""
    entries = []

    def checked(function: Callable[..., object], /, *args: object, **kwargs: object) -> object:
        entries.append(entry := job["contracts"].Entry(job, function, args, kwargs))
        watch(job, scope)
        try:
            result = function(*args, **kwargs)
            entry.gave_generator = inspect.isgenerator(result)
            return finish(result)
        except Exception as error:
            if job["contracts"].is_refusal(error):
                entry.check_invariants()
            raise

    tree = ast.parse(call, mode="eval")
    if isinstance(tree.body, ast.Tuple) and not call.startswith("((_manager :="):  # earlier calls come first
        *earlier, tree.body = tree.body.elts
        for each in earlier:
            eval(compile(ast.Expression(each), "<call>", "eval"), scope)
    managers = [
        node.value for node in ast.walk(tree) if isinstance(node, ast.NamedExpr) and node.target.id == "_manager"
    ]
    if isinstance(tree.body, ast.Attribute):  # a property, which is read through the instance's class
        getter = ast.parse(f"lambda it: type(it).{tree.body.attr}.fget", mode="eval").body
        instance = ast.NamedExpr(ast.Name("_instance", ast.Store()), tree.body.value)
        tree.body = ast.Call(ast.Call(getter, [instance], []), [ast.Name("_instance", ast.Load())], [])
    entry = managers[0] if managers else tree.body
    if isinstance(entry, ast.Call):
        entry.args.insert(0, entry.func)
        entry.func = ast.Name("__checked__", ast.Load())
    code = compile(ast.fix_missing_locations(tree), "<call>", "eval")
    result = eval(code, {**scope, "__checked__": checked})
    for each in entries:
        each.check(result[0] if managers else result)
    return result


def stand_in_for_unseen(job: Json, run: Json) -> None:
    """Have the modules that were not seen give the run's listed results."""
    if run.get("StandIns"):
        scope: Scope = {"__name__": "unseen"}
        exec(compile(job["Unseen"], "<unseen>", "exec"), scope)
        results = [(one["Call"], one["Result"], one["File"], one["Line"]) for one in run.get("Outside") or []]
        sys.meta_path.insert(1, scope["Finder"](run["StandIns"], results))


def execute(job: Json, run: Json, shim: types.ModuleType) -> object:
    """Load the program afresh, and make the call if there is one."""
    code = compile(job["Text"], job["File"], "exec", dont_inherit=True)
    importer = job["importer"](job["Imports"], code)
    scope = vars(importer.module)
    stand_in_for_unseen(job, run)
    shim.feed(map(eval, run["Choices"] or []), map(eval, run["RepeatingChoices"] or []))
    feed_random(run["RandomChoices"] or [], scope)
    testing: Scope = {"__name__": "testing"}
    exec(compile(job["Testing"]["Loader"], "<testing>", "exec"), testing)
    testing["install"](job["Testing"]["Models"], run["Test"])
    if run["Test"]:
        return testing["run_test"](run, job["Testing"]["Places"], importer)
    if run["Call"]:
        importer.run()
        return call_entry(job, run["Call"], scope)
    for binding in run["Inputs"] or []:
        scope[binding["Name"]] = eval(binding["Value"], scope)
    contracts = job["contracts"]
    contracts.check_script(job["Pre"], code, scope, contracts.Infeasible)
    watch(job, scope)
    importer.run()
    contracts.check_script(job["Post"], code, scope, contracts.Postcondition)
    return None


def world_of(job: Json, run: Json) -> Any:
    """Return the context in which the world gives the run's listed results."""
    if not run.get("Outside"):
        return contextlib.nullcontext()
    scope: Scope = {"__name__": "outside"}
    exec(compile(job["World"], "<outside>", "exec"), scope)
    return scope["World"]((one["Call"], one["Result"], one["File"], one["Line"]) for one in run["Outside"])


def scheduler_of(job: Json, run: Json) -> Any:
    """Return the context in which threads take the run's listed turns."""
    if not run["Schedule"] and not run["IsWatched"]:
        return contextlib.nullcontext()
    scope: Scope = {"__name__": "schedule"}
    exec(compile(job["Scheduler"], "<schedule>", "exec"), scope)
    return scope["Scheduler"](run["Schedule"] or [], job["File"])


def attempt(job: Json, run: Json, shim: types.ModuleType) -> Json:
    """Return the outcome of one run."""
    try:
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, job["Seconds"], 0.1)  # again and again: a bare except may catch it
            scheduler = scheduler_of(job, run)  # before the clocks are patched
            with world_of(job, run), scheduler:
                result = execute(job, run, shim)
            if "hearing" in job:
                job["hearing"].result, result = result, None
            return {"Value": repr(result)}
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            sys.setprofile(None)
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code and not run["Call"]:
            return {"Value": "None"}
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == job["File"]]
        return {"Kind": type(error).__name__, "Message": str(error), "Line": lines[-1] if lines else 0}


def expire(*_: object) -> None:
    """End the run in progress."""
    raise NonTermination


def main() -> None:
    """Answer the job on standard input."""
    job = json.load(sys.stdin.buffer)
    sys.argv = [job["File"]]
    shim = install_shim(job["Shim"])
    signal.signal(signal.SIGVTALRM, expire)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))
    own_frames = 6
    sys.setrecursionlimit((job["RecursionLimit"] or 1_000_000) + own_frames)
    importing: Scope = {}
    exec(job["Imports"]["Importer"], importing)
    job["importer"] = importing["Importer"]
    job["contracts"] = types.ModuleType("contracts")
    exec(compile(job["Contracts"], "<contracts>", "exec"), vars(job["contracts"]))
    claims: Scope = {}
    exec(job["Hearing"], claims)
    version = sys.version.split()[0]
    with os.fdopen(3, "w") as answers:
        for run in job["Runs"]:
            if run["Claim"]:
                job["hearing"] = claims["Hearing"](job, run["Claim"])
            outcome = attempt(job, run, shim)
            if run["Claim"]:
                outcome["Ruling"] = job.pop("hearing").rule(outcome.get("Kind", ""))
            print(json.dumps({"Python": version, **outcome}), file=answers, flush=True)


if __name__ == "__main__":
    main()
