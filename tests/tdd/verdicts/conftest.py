from tests.fixtures import as_terminal, started_as_bulls_cows
from tests.tdd.learn.fixtures import own_cache, runner, workspace
