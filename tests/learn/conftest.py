import pytest

from bulls_cows.learn.runner import Runner


@pytest.fixture(scope="session")
def runner():
    """One worker for all of these tests, which also shows that no run leaks into the next."""
    with Runner() as shared:
        yield shared
