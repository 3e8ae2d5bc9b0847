from tests.fixtures import home
from tests.tdd.learn.fixtures import own_cache
