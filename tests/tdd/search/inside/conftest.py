from tests.tdd.search.lab import lab
from tests.tdd.search.searching import start
