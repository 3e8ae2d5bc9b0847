"""A place to try, in this process, what otherwise runs in a worker beside a user's code."""

import inspect
import logging
import signal
import sys
import time
import unittest.mock  # noqa: F401 - it imports asyncio, which must not happen within a lab
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from importlib import import_module, invalidate_caches
from importlib.machinery import SourceFileLoader
from textwrap import dedent

import pytest

from bulls_cows.tdd.running.job import Edit
from bulls_cows.tdd.search.inside.corpus import Corpus
from bulls_cows.tdd.search.inside.naming import Namer
from bulls_cows.tdd.search.inside.recording import ScriptWriter
from bulls_cows.tdd.search.inside.records import Target
from bulls_cows.tdd.search.inside.versions import Harness


class Lab:
    """The user's code is the module `shop`, unless it is given another name."""

    def __init__(self, folder):
        self.folder = folder
        self.imports = {}  # What the scripts that were recorded need.
        self.audit_hooks = []  # They are only kept, since a real one cannot be taken away.
        self.writer = ScriptWriter(Namer(self.imports), {"shop"})

    def write(self, code, name="shop"):
        path = self.folder / f"{name}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(dedent(code).lstrip("\n"), "utf-8")
        invalidate_caches()

    def load(self, code, name="shop"):
        self.write(code, name)
        return import_module(name)

    def record(self, test):
        """Run the body of a test, and return the calls that it makes into the code."""
        names = {**vars(import_module("shop")), "pytest": pytest, "__name__": "test_shop"}
        body = compile(dedent(test), "test_shop.py", "exec")
        calls = []  # The frame of the one that has begun, and the number of its step.

        def follow(frame, event, result):
            is_a_function = frame.f_code.co_flags & inspect.CO_OPTIMIZED
            if event == "call" and is_a_function and not calls:
                calls.append((frame, self.writer.begin_call(frame, is_the_tests_own=False)))
            elif event == "return" and calls and calls[0][0] is frame:
                _, number = calls.pop()
                if number:
                    self.writer.end_call(number, result)

        def on_event(frame, event, result):
            if event in ("call", "return") and frame.f_code.co_filename == names["__file__"]:
                thread.submit(follow, frame, event, result).result()

        with ThreadPoolExecutor(1) as thread:  # Coverage sees nothing within a hook itself.
            sys.setprofile(on_event)
            try:
                exec(body, names)
            finally:
                sys.setprofile(None)
        return self.writer.take_script()

    def open_harness(self, words=()):
        harness = Harness(self.folder, self.imports, set(words))
        harness.install()
        return harness

    def open_corpus(self, code, *tests, words=()):
        self.write(code)
        scripts = [self.record(test) for test in tests]
        return self.make_corpus(scripts, {"shop.py": "shop"}, words)

    def make_corpus(self, scripts, modules, words=()):
        corpus = Corpus(self.open_harness(words), modules)
        corpus.begin_with(scripts, {})
        return corpus

    def aim_at(self, old, new=None):
        """Return the first line with this text as a target: to be run, or told from a mutant."""
        lines = (self.folder / "shop.py").read_text("utf-8").split("\n")
        number, line = next((at, line) for at, line in enumerate(lines, 1) if old in line)
        edit = Edit("shop.py", number, line, line.replace(old, new)) if new else None
        return Target("shop.py", number, number, edit)


@pytest.fixture
def lab(tmp_path, monkeypatch):
    """Afterwards, all that a harness installs is undone, and the user's modules are forgotten."""
    lab = Lab(tmp_path.resolve())
    monkeypatch.setattr(sys, "path", [str(lab.folder), *sys.path])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(sys, "addaudithook", lab.audit_hooks.append)
    monkeypatch.setattr(time, "sleep", time.sleep)
    monkeypatch.setattr(SourceFileLoader, "get_code", SourceFileLoader.get_code)
    monkeypatch.delitem(sys.modules, "asyncio", raising=False)  # As in a project without it.
    before = set(sys.modules)
    with ExitStack() as afterwards:
        afterwards.callback(logging.disable, logging.NOTSET)
        if sys.platform != "win32":
            alarm = signal.SIGVTALRM
            afterwards.callback(signal.signal, alarm, signal.getsignal(alarm))
        yield lab
    own = {path.stem for path in lab.folder.rglob("*")}
    for name in sys.modules.keys() - before:
        if name.partition(".")[0] in own:
            del sys.modules[name]
