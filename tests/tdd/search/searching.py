"""A way to search for one target in a lab, and to read the test that is found."""

import pytest

from bulls_cows.tdd.search.inside.search import Search
from bulls_cows.tdd.search.inside.writing import write_test

STEPS = 100_000


@pytest.fixture
def start(lab):
    """Call it with code, its tests, and the text to run, or the old and new text of a mutant."""

    def start(code, tests, *change, earlier=(), words=()):
        tests = [tests] if isinstance(tests, str) else tests
        corpus = lab.open_corpus(code, *tests, words=words)
        return Search(corpus, lab.aim_at(*change), list(earlier))

    return start


def find_test(search):
    found = search.find(STEPS)
    return found and "; ".join(write_test(found.trace, found.subject, set()))
