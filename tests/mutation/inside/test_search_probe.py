import json
from dataclasses import astuple

from bulls_cows.mutation.inside import search_probe
from bulls_cows.mutation.planter import plant
from bulls_cows.running.job import Job, Probe


def test_it_searches_in_place_of_the_tests_with_the_imports_that_they_have(runner):
    imports = b"import logging\nfrom .sizes import SMALL\n"
    code = imports + b"def f(n):\n logging.error(n)\n n += SMALL\n yield n"
    files = {
        "pytest.ini": b"[pytest]\npythonpath = src",
        "src/shop/sizes.py": b"SMALL = 1",
        "src/shop/cart.py": code,
        "test_cart.py": b"def test_a(): assert False",
    }
    edits = [astuple(bug.edit) for bug in plant("src/shop/cart.py", code)]
    request = json.dumps(["shop.cart", [["f({})", "(5,)"]], edits, [[5, 6]]])
    run = runner.run(Job(files, probe=Probe(search_probe.__name__, request)))
    assert run.reports == [{"call": "list(f(5))", "yours": "[6]", "bugged": "[4]"}]
    assert run.statuses == {}
