from tests.tdd.search.searching import find_test


def test_a_method_is_asked_in_the_place_of_an_attribute_that_no_test_reads(start):
    code = """
        class Till:
            def add(self, price):
                self.sum = price + 1
            def total(self): return self.sum
    """

    test = find_test(start(code, "Till().add(4)", "+ 1", "+ 2"))

    assert test == "till = Till(); till.add(4); assert till.total() == 5"


def test_an_item_that_has_no_bearing_is_taken_out_of_its_list(start):
    code = """
        class Item:
            def __init__(self, price): self._price = price
        def total(items):
            return sum(item._price + 1 for item in items)
    """

    test = find_test(start(code, "total([Item(1), Item(2), Item(3)])", "+ 1", "+ 2"))

    assert test.count("Item(") == 1


def test_an_argument_that_has_no_bearing_is_left_to_its_default(start):
    code = "def fare(age, tags=None):\n return age + 1"

    assert find_test(start(code, "fare(3, ['rail'])", "+ 1", "+ 2")) == "assert fare(3) == 4"


def test_a_number_is_made_as_short_as_it_can_be(start):
    code = "def tens(n):\n return n // 10 % 10 == 7"
    earlier = [start(code, "tens(98176)", "== 7").find(1000).trace.script]

    test = find_test(start(code, "tens(1)", "== 7", "== 11", earlier=earlier))

    assert len(test) == len("assert tens(70) is True")
