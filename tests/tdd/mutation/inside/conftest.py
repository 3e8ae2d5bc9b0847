from tests.tdd.search.lab import lab
