from contextlib import ExitStack, closing

import pytest

from bulls_cows.play.dialogue.notices import describe_notice
from bulls_cows.play.history.database import Database
from tests.fixtures import home


@pytest.fixture
def told():
    """What the database tells the player."""
    return []


@pytest.fixture
def notify(told):
    return lambda notice: told.append(describe_notice(notice))


@pytest.fixture
def connect(home, notify):
    """Call it once for each terminal."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(Database(home, notify)))


@pytest.fixture
def database(connect):
    return connect()
