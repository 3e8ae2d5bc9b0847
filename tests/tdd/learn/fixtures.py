"""Fixtures for whatever starts the tutor."""

import pytest

from bulls_cows.tdd.learn.tutor import Tutor
from bulls_cows.tdd.learn.workspace.folder import Workspace
from bulls_cows.tdd.running.runner import Runner
from tests.tdd.learn.learner import COURSE


@pytest.fixture(autouse=True, scope="session")
def own_cache(pytestconfig):
    """The tutor's cache is slow to fill, so it lasts from run to run, but not in your own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(pytestconfig.rootpath / ".hypothesis" / "tutor"))
        yield


@pytest.fixture(scope="session")
def runner():
    """The tutor's tests share one runner of pytest, which also shows that no run leaks."""
    with Runner() as shared:
        yield shared


@pytest.fixture
def workspace(tmp_path):
    return Workspace.create(tmp_path / "work", COURSE)


@pytest.fixture
def tutor(workspace, runner):
    return Tutor(workspace, COURSE, runner)
