from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from bulls_cows.cli.main import main
from tests.fixtures import home, pipe_in, started_as_bulls_cows, uninstall
from tests.tdd.learn.fixtures import own_cache, runner


@pytest.fixture
def run(pipe_in, capsys):
    """Run a command line in this process, with these lines piped in."""

    def run_command(arguments, *lines):
        pipe_in("".join(f"{line}\n" for line in lines).encode())
        status = main(arguments.split() if isinstance(arguments, str) else arguments)
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run_command


@pytest.fixture
def share_runner(runner, monkeypatch):
    """`learn` and `kata` get the tests' runner, since a new one takes a second to start."""
    monkeypatch.setattr("bulls_cows.tdd.running.runner.Runner", lambda policy: nullcontext(runner))
