"""Load versions of a project's code side by side, and see what a script gives on each."""

import ast
import builtins
import dis
import io
import logging
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache, partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from traceback import walk_tb
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

import pytest

from bulls_cows.tdd.running.inside.outlines import CONTAINERS, SCALARS, outline
from bulls_cows.tdd.running.job import Edit
from bulls_cows.tdd.search.inside.comparisons import HOOK, Gauge, Site, add_gauges
from bulls_cows.tdd.search.inside.guard import Guard, Place, StoppedError
from bulls_cows.tdd.search.inside.naming import STANDARD, Namer, UnwritableError
from bulls_cows.tdd.search.inside.observing import (
    DEEPEST,
    PRIVATE,
    Observation,
    Observer,
    take_items,
)
from bulls_cows.tdd.search.inside.scripts import Script, write

STEPS_TO_LOAD = 500_000
# Our own work is counted as so many of the code's lines, so that a budget of steps bounds the time.
WORK_OF_A_STEP = 12
WORK_OF_A_NAME = 30
# In place of an expression, a fact may be about one of these.
RAISES = "raises"
MESSAGE = "message"
PRINTED = "printed"
NOTHING = Observation("", "")
NOT_TO_LOAD = ("asyncio", "pytest")

Subject = tuple[int, str]  # After how many steps, and of which expression.


@dataclass
class Trace:
    """What a script did. It ends at a crash: an error that no `raise` of the code asked for."""

    script: Script
    is_in_detail: bool = False
    outline: list[object] = field(default_factory=list)  # If it is the same, so are the facts.
    facts: dict[Subject, Observation] = field(default_factory=dict)
    kinds: dict[int, type] = field(default_factory=dict)  # Of each variable that is an object.
    crash: tuple[Place, str] | None = None
    lines: dict[Place, int] = field(default_factory=dict)
    steps: int = 0
    gaps: dict[Site, float] = field(default_factory=dict)
    texts: dict[Place, tuple[str, ...]] = field(default_factory=dict)


class Bench:
    """What all the versions share. Python's own loader hands out the code of the one in use."""

    def __init__(self, folder: Path, imports: dict[str, str], words: set[str]) -> None:
        self.folder = folder
        self.namer = Namer(imports)
        self.words = words
        self.guard = Guard(folder)
        self.gauge = Gauge()
        self.has_state = False  # Then each script gets modules that nothing has used.
        self.current: Version | None = None
        self._real_get_code = SourceFileLoader.get_code
        self._outsiders: set[str] = set()
        self.asyncio = SimpleNamespace()  # For scripts. The guard would stop a new event loop.

    def install(self) -> None:  # pragma: no cover
        logging.disable()
        warnings.simplefilter("ignore")
        setattr(builtins, HOOK, self.gauge.note)
        SourceFileLoader.get_code = lambda loader, name: self._get_code(loader, name)  # type: ignore[method-assign, assignment]
        if real := sys.modules.get("asyncio"):
            self.asyncio.run = real.new_event_loop().run_until_complete
            vars(real)["sleep"] = partial(_sleep_no_longer, real.sleep)
        self.guard.install()

    def take_modules(self) -> dict[str, ModuleType]:
        """Take the project's modules out of Python's table."""
        new = sys.modules.keys() - self._outsiders
        for name in new:
            names = vars(sys.modules[name]) if type(sys.modules[name]) is ModuleType else {}
            if not str(names.get("__file__")).startswith(str(self.folder)):
                self._outsiders.add(name)
        return {name: sys.modules.pop(name) for name in sorted(new - self._outsiders)}

    def _get_code(self, loader: Any, name: str) -> CodeType | None:  # pragma: no cover
        path = Path(os.path.normpath(loader.path))
        if not path.is_relative_to(self.folder) or self.current is None:
            return self._real_get_code(loader, name)
        edit = self.current.edit
        file = path.relative_to(self.folder).as_posix()
        return _compile_file(path, file, edit if edit and edit.file == file else None)


class Version:
    def __init__(self, bench: Bench, edit: Edit | None = None) -> None:
        self.edit = edit
        self.names: dict[str, Any] = {}
        self._bench = bench
        self._modules: dict[str, ModuleType] = {}
        self.load_afresh()

    def load_afresh(self) -> None:
        """A name that cannot be imported under the guard is missing, and a script then crashes."""
        bench = self._bench
        self.activate()
        bench.take_modules()
        self.names = {"asyncio": bench.asyncio}
        imports = STANDARD | bench.namer.imports
        statements = [imports[name] for name in imports if name not in NOT_TO_LOAD]
        bench.guard.steps_in_all += WORK_OF_A_NAME * len(statements)
        with redirect_stdout(io.StringIO()), suppress(StoppedError):
            bench.guard.run(lambda: self._import(statements), 0)

    def _import(self, statements: list[str]) -> None:
        for statement in statements:
            with suppress(BaseException):
                exec(_compile(statement), self.names)

    def passes(self, test: list[str], most_steps: int) -> bool | None:
        """Run the body of a test, in modules that nothing has used yet. None is for a stop."""
        self.load_afresh()
        try:
            self.evaluate("\n".join(test), "None", most_steps)
        except StoppedError:
            return None
        except BaseException:
            return False
        return True

    def evaluate(self, statements: str, expression: str, most_steps: int) -> Any:
        """Run the lines as a test would, and return the value of the expression after them."""
        output = io.StringIO()

        def read_output() -> SimpleNamespace:  # pragma: no cover
            text = output.getvalue()
            output.seek(0)
            output.truncate()
            return SimpleNamespace(out=text)

        names = self.names | {"pytest": pytest, "capsys": SimpleNamespace(readouterr=read_output)}
        code = _compile(f"{statements}\n_value = {expression}")
        with redirect_stdout(output):
            self._bench.guard.run_and_count(partial(exec, code, names), most_steps)
        return names["_value"]

    def activate(self) -> None:
        other = self._bench.current
        if other is not self:
            modules = self._bench.take_modules()
            if other:
                other._modules = modules
            sys.modules.update(self._modules)
            self._bench.current = self

    def run(self, script: Script, most_steps: int, *, in_detail: bool = True) -> Trace | None:
        """Return None if it had to be stopped. Without the detail, it has just an outline."""
        bench = self._bench
        self.activate()
        if bench.has_state:
            self.load_afresh()
        trace = Trace(script, is_in_detail=in_detail)
        bench.gauge.gaps = trace.gaps
        bench.gauge.texts = trace.texts
        try:
            with redirect_stdout(io.StringIO()) as output:
                bench.guard.run(lambda: self._run_steps(trace, output), most_steps)
        except (Exception, StoppedError):
            return None
        finally:
            bench.gauge.gaps = {}
        trace.lines = bench.guard.lines
        trace.steps = sum(trace.lines.values())
        return trace

    def _run_steps(self, trace: Trace, output: io.StringIO) -> None:
        guard = self._bench.guard
        observer = Observer(self._bench.namer, self._bench.words)
        names = dict(self.names)
        changeable = {}
        for done, step in enumerate(trace.script, 1):
            variable = f"v{step.number}"
            facts = {RAISES: NOTHING}
            try:
                guard.count(exec, _compile(step.source), names)
                value = names.get(variable)
                if isinstance(value, Iterator) and type(value).__module__ in (
                    "builtins",
                    "itertools",
                ):
                    variable, value = guard.count(take_items, variable, value)
                elif type(value) not in SCALARS:
                    changeable[variable] = value
                    if type(value) not in CONTAINERS and not isinstance(value, type | Enum):
                        observer.variables.setdefault(id(value), step.number)
                        trace.kinds[step.number] = type(value)
                is_new = observer.variables.get(id(value)) == step.number
                if step.form != "{}" and not step.is_statement and not is_new:
                    trace.outline.append(outline(value, {}))
                    facts |= (
                        observer.observe(variable, value, DEEPEST - 1) if trace.is_in_detail else ()
                    )
            except StoppedError:
                raise
            except BaseException as error:  # A fake may raise KeyboardInterrupt, for one.
                facts |= self._read_error(trace, error)
                trace.outline.append((done, facts[RAISES], facts[MESSAGE]))
            trace.outline.append(output.getvalue())
            if trace.is_in_detail or trace.crash:
                printed = write(output.getvalue())
                facts[PRINTED] = Observation(printed, printed, PRIVATE * (" at 0x" in printed))
                trace.facts |= {(done, expression): fact for expression, fact in facts.items()}
            if trace.crash:
                return
            output.seek(0)
            output.truncate()
        for variable, value in changeable.items() if trace.is_in_detail else ():
            for expression, fact in observer.observe(variable, value):
                trace.facts.setdefault((len(trace.script), expression), fact)
        seen: dict[int, int] = {}
        trace.outline.append(outline(changeable, seen))
        guard.steps_in_all += WORK_OF_A_STEP * (len(trace.script) + len(seen)) + 3 * len(
            trace.facts
        )

    def _read_error(self, trace: Trace, error: BaseException) -> dict[str, Observation]:
        kind = type(error)
        frame, _ = list(walk_tb(error.__traceback__))[-1]
        code = frame.f_code
        is_asked_for = dis.opname[code.co_code[frame.f_lasti]] in ("RAISE_VARARGS", "RERAISE")
        is_own = code.co_filename.startswith(str(self._bench.folder))
        name = kind.__name__
        with suppress(UnwritableError):
            name = self._bench.namer.name_value(kind)
        raised = Observation(name, " ".join(base.__name__ for base in kind.__mro__))
        words = str(error).partition("\n")[0]
        message = Observation(words, words, 3 if words and " at 0x" not in words else PRIVATE)
        places = [
            (Path(os.path.relpath(one.f_code.co_filename, self._bench.folder)).as_posix(), number)
            for one, number in walk_tb(error.__traceback__)
            if one.f_code.co_filename.startswith(str(self._bench.folder))
        ]
        is_expected = places and kind.__name__ in self._bench.words and kind is not TypeError
        if not (is_asked_for and is_own) and not is_expected:
            trace.crash = (places[-1] if places else ("", 0)), f"{kind.__name__}: {words}"
        return {RAISES: raised, MESSAGE: message}


def _sleep_no_longer(
    sleep: Any, seconds: float, *more: Any, **options: Any
) -> Any:  # pragma: no cover
    return sleep(0, *more, **options)


@lru_cache(maxsize=20_000)
def _compile(source: str) -> CodeType:
    return compile(source, "<script>", "exec")


@lru_cache(maxsize=500)
def _compile_file(path: Path, file: str, edit: Edit | None) -> CodeType:
    """Only the unchanged code needs gauges."""
    source = path.read_bytes()
    code = edit.apply(source) if edit else add_gauges(ast.parse(source), file)
    return compile(code, path, "exec", dont_inherit=True)
