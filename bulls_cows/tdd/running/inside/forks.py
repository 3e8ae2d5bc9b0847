"""Make many runs from one start of pytest, each in a fork that is as late as is safe.

A mutant that acts on import is forked before the tests are collected. Any other is forked after,
and its function gets the new code. What cannot be done here is left to a run of its own.
"""

import __future__

import gc
import inspect
import os
import random
import sys
import threading
import warnings
from collections import defaultdict
from collections.abc import Callable, Generator
from importlib.util import decode_source
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

import pytest

from bulls_cows.tdd.running.inside.chance import Chance
from bulls_cows.tdd.running.inside.crossing import Journal
from bulls_cows.tdd.running.inside.processes import adopt_orphans, end_family, fork, list_children
from bulls_cows.tdd.running.inside.recorder import Recorder
from bulls_cows.tdd.running.inside.restoring import Checkpoint
from bulls_cows.tdd.running.job import TEMPORARY, Edit, Order, Swap, Variant
from bulls_cows.tdd.running.outcome import Halt

Functions = dict[tuple[Path, str, int], list[FunctionType]]  # By file, name and first line.


class Forker:  # pragma: no cover
    """A pytest plugin that forks the worker for each variant of a job, one after another."""

    def __init__(
        self,
        order: Order,
        journal: Journal,
        recorder: Recorder,
        chance: Chance,
        start_watchdog: Callable[[Variant], None],
    ) -> None:
        self._order = order
        self._folder = order.copy
        self._journal = journal
        self._recorder = recorder
        self._chance = chance
        self._start_watchdog = start_watchdog
        self._waiting = dict(enumerate(order.job.forks))
        self._is_a_fork = False
        self._files_run: set[str] = set()

    def pytest_addhooks(self) -> None:
        """pytest calls this as soon as it has the plugin, before it loads any conftest.py."""
        sys.addaudithook(self._on_event)
        adopt_orphans()

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> None:
        early = {
            number: variant
            for number, variant in self._waiting.items()
            if variant.edit and not variant.swap and not self._has_run(variant.edit)
        }
        self._fork_each(early, session)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, Any, None]:
        if not self._is_a_fork:
            functions = _list_functions(self._folder)
            codes = {
                number: self._find_new_codes(variant, functions)
                for number, variant in self._waiting.items()
            }
            late = {number: self._waiting[number] for number in codes if codes[number] is not None}
            if (number := self._fork_each(late, session)) is None:
                os._exit(0)
            for function, code in codes[number] or ():
                function.__code__ = code
            self._recorder.pytest_collection_modifyitems(session.items)
        try:
            yield
        except BaseException:
            if not self._recorder.has_failures:
                raise
        self._journal.write(finished=True)
        os._exit(0)  # The rest of a session only reports.

    def _fork_each(self, variants: dict[int, Variant], session: pytest.Session) -> int | None:
        """Return a variant's number in its fork, and None here when they have all ended."""
        if not variants or threading.active_count() > 1 or list_children():
            return None
        checkpoint = Checkpoint([self._folder, Path(self._order.scratch, TEMPORARY)])
        checkpoint.save()
        state = random.getstate()
        gc.freeze()  # Or each fork would copy the pages that a collection touches.
        for number, variant in variants.items():
            self._journal.write(fork=number)
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # Of threads in C, such as NumPy's.
                child = fork()
            if child is None:
                self._become(variant, state)
                return number
            reason = child.wait(self._order.job.limits, lambda: None)
            end_family(child)
            self._journal.write(halt=Halt(reason))
            self._recorder.forget_fork(session.config)
            checkpoint.restore()
        return None

    def _become(self, variant: Variant, state: tuple[Any, ...]) -> None:
        self._is_a_fork = True
        if variant.edit:
            path = self._folder / variant.edit.file
            path.write_bytes(variant.edit.apply(path.read_bytes()))
        self._chance.go_on_in_fork(state, variant.seed)
        self._recorder.variant = variant
        self._start_watchdog(variant)

    def _on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "exec":
            self._files_run.add(getattr(arguments[0], "co_filename", ""))

    def _has_run(self, edit: Edit) -> bool:
        namesakes = (Path(file) for file in self._files_run if file.endswith(Path(edit.file).name))
        return self._folder / edit.file in map(Path.resolve, namesakes)

    def _find_new_codes(
        self, variant: Variant, all_functions: Functions
    ) -> list[tuple[FunctionType, CodeType]] | None:
        """Return None if the variant cannot be forked once the tests are collected."""
        if not variant.edit or not variant.swap:
            return None if variant.edit else []
        path = self._folder / variant.edit.file
        functions = all_functions[path, variant.swap.name, variant.swap.first_line]
        if not functions:
            return None if self._has_run(variant.edit) else []
        code = compile_function(
            path.read_bytes(), variant.edit, variant.swap, functions[0].__code__
        )
        return code and [(function, code) for function in functions]


def _list_functions(folder: Path) -> Functions:  # pragma: no cover
    found = defaultdict(list)
    for function in (thing for thing in gc.get_objects() if type(thing) is FunctionType):
        code = function.__code__
        if code.co_filename.startswith(str(folder)):
            place = Path(code.co_filename).resolve(), code.co_name, code.co_firstlineno
            found[place].append(function)
    return found


def compile_function(source: bytes, edit: Edit, swap: Swap, old: CodeType) -> CodeType | None:
    """Compile that function alone, at its own line. Return None if it cannot stand in for `old`."""
    end = swap.last_line + edit.new.count("\n") - edit.old.count("\n")
    lines = decode_source(edit.apply(source)).split("\n")[swap.first_line - 1 : end]
    opening = [f"class {swap.owner}:" if swap.owner else "if 1:"] if lines[0][:1].isspace() else []
    text = "\n" * (swap.first_line - 1 - len(opening)) + "\n".join(opening + lines)
    flags = old.co_flags & __future__.annotations.compiler_flag
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        waiting = [compile(text, old.co_filename, "exec", flags, dont_inherit=True)]
    for code in waiting:  # The list grows as it is read.
        if code.co_name == old.co_name and code.co_flags & inspect.CO_OPTIMIZED:
            return (
                code
                if (code.co_flags, code.co_freevars) == (old.co_flags, old.co_freevars)
                else None
            )
        waiting += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return None
