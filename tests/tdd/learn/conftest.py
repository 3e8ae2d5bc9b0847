from tests.fixtures import started_as_bulls_cows
from tests.tdd.learn.fixtures import own_cache, runner, tutor, workspace
