from bulls_cows.mutation.inside.calls import Call
from bulls_cows.mutation.inside.search import Example
from bulls_cows.mutation.inside.search_probe import SearchProbe
from bulls_cows.mutation.planter import plant
from bulls_cows.running.job import Job


def test_it_searches_in_place_of_the_tests_with_the_imports_that_they_have(runner):
    imports = b"import logging\nfrom .sizes import SMALL\n"
    code = imports + b"def f(n):\n logging.error(n)\n n += SMALL\n yield n"
    files = {
        "pytest.ini": b"[pytest]\npythonpath = src",
        "src/shop/sizes.py": b"SMALL = 1",
        "src/shop/cart.py": code,
        "test_cart.py": b"def test_a(): assert False",
    }
    bugs = tuple(plant("src/shop/cart.py", code))

    run = runner.run(Job(files, probe=SearchProbe("shop.cart", bugs, (Call("f({})", (5,)),))))

    assert run.reports == [Example("list(f(5))", "[6]", "[4]")]
    assert run.statuses == {}
