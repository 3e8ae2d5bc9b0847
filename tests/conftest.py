import io
import sys
from uuid import uuid4

import pytest
from hypothesis import settings

# The same examples on every run, and no clock: a failure is always the code's fault.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure(config):
    if config.getoption("--no-cov"):  # Else pytest-cov fails each test that is marked no_cover.
        config.pluginmanager.set_blocked("_cov")


@pytest.hookimpl(trylast=True)  # Once Hypothesis has marked its tests.
def pytest_collection_modifyitems(items):
    """Only examples count for coverage. What a property reaches is luck, and tracing slows it."""
    for item in items:
        if item.get_closest_marker("hypothesis"):
            item.add_marker(pytest.mark.no_cover)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test, and every process it starts, has a data folder of its own, not yet made."""
    folder = tmp_path_factory.getbasetemp() / f"home-{uuid4().hex}"
    monkeypatch.setenv("BULLS_COWS_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def _own_cache(pytestconfig):
    """The tutor's cache is slow to fill, so it lasts from run to run, but not in your own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(pytestconfig.rootpath / ".hypothesis" / "tutor"))
        yield


@pytest.fixture(scope="session")
def runner():
    """The tutor's tests share one runner of pytest, which also shows that no run leaks."""
    from bulls_cows.learn.running.runner import Runner  # The core's tests need not wait for it.

    with Runner() as shared:
        yield shared


@pytest.fixture
def pipe_in(monkeypatch):
    """Call it with bytes to put them on standard input, as a pipe would."""

    def feed(data, encoding="utf-8"):
        stream = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)), encoding=encoding)
        monkeypatch.setattr("sys.stdin", stream)

    return feed


@pytest.fixture
def uninstall(monkeypatch):
    """Call it with a package's name to make that package look missing."""
    return lambda package: monkeypatch.setitem(sys.modules, package, None)


@pytest.fixture
def as_terminal(monkeypatch):
    """Call it with a stream to make that pass for a terminal."""

    def pretend(stream):
        monkeypatch.setattr(stream, "isatty", lambda: True)
        monkeypatch.setattr(stream, "fileno", lambda: 1)

    return pretend
