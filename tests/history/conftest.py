from contextlib import ExitStack, closing

import pytest

from bulls_cows.history.database import Database


@pytest.fixture
def told():
    """What the database tells the player."""
    return []


@pytest.fixture
def connect(home, told):
    """Call it once for each terminal."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(Database(home, told.append)))


@pytest.fixture
def database(connect):
    return connect()
