from tests.tdd.search.searching import find_test


def test_an_address_in_a_result_is_not_blamed_on_the_date(start):
    code = """
        import time
        class Part: pass
        def update(n):
            return repr([Part() for _ in range(n + 0)])
    """
    search = start(code, "update(1)", "+ 0", "* 2")

    assert find_test(search) is None
    assert "date" not in search.find_obstacle()


def test_a_call_is_not_added_only_to_get_round_an_objection(start):
    code = """
        class Item:
            def __init__(self, price): self.price = price
            def touch(self): pass
        def make(price):
            return Item(price)
    """

    assert find_test(start(code, "make(2).touch()", "Item(price)", "Item(0)")) is None


def test_a_call_in_which_the_mutant_crashes_is_not_followed_by_a_look_at_something_else(start):
    code = """
        class Box:
            def label(self):
                return object()
            def size(self): return 1
    """
    search = start(code, "box = Box(); box.label(); box.size()", "object()", "1 / 0")

    assert find_test(search) is None


def test_a_step_is_not_spare_if_a_call_would_fail_without_it(start):
    code = """
        class Shop:
            def __init__(self): self.stock, self._open = 5, False
            def open(self): self._open = True
            def sell(self):
                self.stock -= 1
                if not self._open: raise KeyError
    """

    test = find_test(start(code, "shop = Shop(); shop.open(); shop.sell()", "-= 1", "-= 2"))

    assert test == "shop = Shop(); shop.open(); shop.sell(); assert shop.stock == 4"
