"""Load versions of a project's code side by side, and see what a script gives on each."""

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

from bulls_cows.tdd.running.inside.outlines import CONTAINERS, outline
from bulls_cows.tdd.running.job import Edit
from bulls_cows.tdd.search.inside.guard import Guard, Place, StoppedError
from bulls_cows.tdd.search.inside.naming import STANDARD, Namer, UnwritableError
from bulls_cows.tdd.search.inside.observing import (
    DEEPEST,
    NEVER_SHOWN,
    Observation,
    Observer,
    is_foreign,
    take_items,
)
from bulls_cows.tdd.search.inside.scripts import SCALARS, Script, write

STEPS_TO_LOAD = 500_000
# Our own work is counted as so many of the code's lines, so that a budget of steps bounds the time.
WORK_OF_A_STEP = 12
WORK_OF_A_NAME = 30
WORK_OF_A_MOCK = 5000
# In place of an expression, a fact may be about one of these.
RAISES = "raises"
MESSAGE = "message"
PRINTED = "printed"
MESSAGE_PENALTY = 1.5  # To expect an error is better than to expect its words too.
UNASKED_ERROR_PENALTY = 2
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
    foreign_class: str = ""  # That of a result which belongs to an installed package.


class Harness:
    """Lets several versions of the code live in one process, by switching Python's modules."""

    def __init__(self, folder: Path, imports: dict[str, str], words: set[str]) -> None:
        self.folder = folder
        self.namer = Namer(imports)
        self.words = words
        self.guard = Guard(folder)
        self.has_state = False  # Then each script gets modules that nothing has used.
        self.current: Version | None = None
        self._real_get_code = SourceFileLoader.get_code
        self._outsiders: set[str] = set()
        self.asyncio = SimpleNamespace()  # For scripts. The guard would stop a new event loop.

    def install(self) -> None:  # pragma: no cover
        logging.disable()
        warnings.simplefilter("ignore")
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
    """The unchanged code, or one mutant, loaded so that scripts can be run on it."""

    def __init__(self, harness: Harness, edit: Edit | None = None) -> None:
        self.edit = edit
        self.names: dict[str, Any] = {}
        self._harness = harness
        self._modules: dict[str, ModuleType] = {}
        self.load_afresh()

    def load_afresh(self) -> None:
        """A name that cannot be imported under the guard is missing, and a script then crashes."""
        harness = self._harness
        self.activate()
        harness.take_modules()
        self.names = {"asyncio": harness.asyncio}
        imports = STANDARD | harness.namer.imports
        statements = [imports[name] for name in imports if name not in NOT_TO_LOAD]
        harness.guard.steps_in_all += WORK_OF_A_NAME * len(statements)
        with redirect_stdout(io.StringIO()), suppress(StoppedError):
            harness.guard.run(lambda: self._import(statements), 0)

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
            self._harness.guard.run_and_count(partial(exec, code, names), most_steps)
        return names["_value"]

    def activate(self) -> None:
        other = self._harness.current
        if other is not self:
            modules = self._harness.take_modules()
            if other:
                other._modules = modules
            sys.modules.update(self._modules)
            self._harness.current = self

    def run(self, script: Script, most_steps: int, *, in_detail: bool = True) -> Trace | None:
        """Return None if it had to be stopped. Without the detail, it has just an outline."""
        harness = self._harness
        self.activate()
        if harness.has_state:
            self.load_afresh()
        trace = Trace(script, is_in_detail=in_detail)
        try:
            with redirect_stdout(io.StringIO()) as output:
                harness.guard.run(lambda: self._run_steps(trace, output), most_steps)
        except (Exception, StoppedError):
            return None
        harness.guard.steps_in_all += WORK_OF_A_MOCK * sum(step.name == "mock" for step in script)
        trace.lines = harness.guard.lines
        trace.steps = sum(trace.lines.values())
        return trace

    def _run_steps(self, trace: Trace, output: io.StringIO) -> None:
        """Note what each step gives, raises and prints, and at the end what each object holds."""
        guard = self._harness.guard
        observer = Observer(self._harness.namer, self._harness.words)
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
                elif is_foreign(type(value)):
                    trace.foreign_class = f"{type(value).__module__}.{type(value).__name__}"
                elif type(value) not in SCALARS | CONTAINERS or step.form == "{}":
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
                facts[PRINTED] = Observation(printed, printed, NEVER_SHOWN * (" at 0x" in printed))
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
        is_own = code.co_filename.startswith(str(self._harness.folder))
        name = kind.__name__
        with suppress(UnwritableError):
            name = self._harness.namer.name_value(kind)
        # An error that Python has raised of itself is not the code's to promise.
        bases = " ".join(base.__name__ for base in kind.__mro__)
        raised = Observation(name, bases, 0 if is_asked_for else UNASKED_ERROR_PENALTY)
        words = str(error).partition("\n")[0]
        if "reading from stdin while output is captured" in words:
            self._harness.guard.stop_for("builtins.input")
        is_quotable = words and is_asked_for and " at 0x" not in words
        message = Observation(words, words, MESSAGE_PENALTY if is_quotable else NEVER_SHOWN)
        files = ((caller.f_code.co_filename, line) for caller, line in walk_tb(error.__traceback__))
        places = [
            (Path(os.path.relpath(file, self._harness.folder)).as_posix(), line)
            for file, line in files
            if file.startswith(str(self._harness.folder))
        ]
        is_expected = places and kind.__name__ in self._harness.words and kind is not TypeError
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
    source = path.read_bytes()
    return compile(edit.apply(source) if edit else source, path, "exec", dont_inherit=True)
