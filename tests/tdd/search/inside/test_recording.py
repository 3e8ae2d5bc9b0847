import pytest

from tests.tdd.search.steps import show

FUNCTIONS = """
    import functools

    def price(item, count=1, member=False): return 5
    def total(first, *more, tax=0, **extras): return 5
    def keep(value): pass
    def make_list(): return [Item(), {"top": Item()}]
    async def fetch(url): return 5

    def logged(function):
        def wrapper(*arguments):
            return function(*arguments)
        return wrapper

    def make_adder(step):
        def add(number): return number + step
        return add

    @functools.cache
    def cached(number=1): return 5

    class Item:
        def __init__(self): self.price = 1

    SPECIAL = Item()
"""
CLASSES = """
    from dataclasses import dataclass, field
    from enum import Enum
    from functools import cached_property
    from typing import NamedTuple

    class Cart:
        def __init__(self, owner="Ann"):
            self.owner = owner
            self.items = []
        def add(self, item, count=1):
            self.items.append(item)
            return self
        def copy(self): return Cart()
        def __len__(self): return 0
        def __add__(self, other): return self
        def __hash__(self): return 1
        async def send(self): pass
        @property
        def size(self): return 0
        @size.setter
        def size(self, size): pass
        @cached_property
        def weight(self): return 0
        @staticmethod
        def tax(price): return 0
        @classmethod
        def empty(cls): return cls()

    class Basket(Cart): pass

    class Plain:
        def describe(self): pass

    class Suit(Enum):
        RED = 1

    class Point(NamedTuple):
        x: int

    @dataclass
    class Item:
        name: str
        price: int = field(default=0, kw_only=True)

    @dataclass
    class Checked:
        size: int
        def __post_init__(self): pass

    def keep(value): return value
"""


@pytest.mark.parametrize(
    ("test", "script"),
    [
        ("price('tea'); price('jam', 2)", 'price("tea"); price("jam", 2)'),
        ("price(item='tea', count=1)", 'price("tea")'),
        ("price('tea', 1, True)", 'price("tea", member=True)'),
        ("total(1, 2, 3, tax=4, tip=5)", "total(1, 2, 3, tax=4, tip=5)"),
        ("cached(2); cached()", "cached(2); cached()"),
        ("keep(len); keep(Item)", "keep(len); keep(Item)"),
        ("keep((1, [2]))", "keep((1, [2]))"),
    ],
)
def test_a_call_is_written_with_its_arguments_but_without_defaults(lab, test, script):
    lab.write(FUNCTIONS)
    assert show(lab.record(test)) == script


def test_a_step_knows_its_callee_and_the_names_of_its_parameters(lab):
    lab.write(CLASSES)
    script = lab.record("Cart('Bo').add([1]); Cart().size = 2")
    assert [(step.name, step.parameters) for step in script] == [
        ("Cart", ("owner",)),
        ("add", ("item",)),
        ("add", ("", "item")),
        ("Cart", ()),
        ("size", ("", "size")),
    ]


def test_what_a_script_calls_is_noted_with_its_import(lab):
    lab.write(FUNCTIONS)
    lab.record("price('tea')")
    assert lab.imports == {"price": "from shop import price"}


@pytest.mark.parametrize("value", ["[1]", "{1}", "{1: 2}"])
def test_an_argument_that_the_call_may_change_gets_a_variable(lab, value):
    lab.write(FUNCTIONS)
    assert show(lab.record(f"keep({value})")) == f"{value}; keep(v0)"


@pytest.mark.parametrize(
    ("test", "script"),
    [
        ("Cart('Bo').add(5, 2)", 'Cart("Bo"); v0.add(5, 2)'),
        ("Cart().add(5).add(6)", "Cart(); v0.add(5); v0.add(6)"),
        ("Cart().copy().add(5)", "Cart(); v0.copy(); v1.add(5)"),
        ("a, b = Cart(), Cart(); b.add(a); a + b", "Cart(); Cart(); v1.add(v0); (v0 + v1)"),
        ("len(Cart())", "Cart(); len(v0)"),
        ("Cart().size", "Cart(); v0.size"),
        ("Cart().size = 3", "Cart(); v0.size = 3"),
        ("Cart().weight", "Cart(); v0.weight"),
        ("Cart.tax(5)", "Cart.tax(5)"),
        ("Cart.empty().add(5)", "Cart.empty(); v0.add(5)"),
        ("Basket().add(5)", "Basket(); v0.add(5)"),
        ("keep(keep(Suit.RED))", "keep(Suit.RED); keep(Suit.RED)"),
        ("hash(Cart())", "Cart()"),
    ],
)
def test_an_object_is_followed_from_call_to_call(lab, test, script):
    lab.write(CLASSES)
    assert show(lab.record(test)) == script


def test_an_async_function_is_run_to_its_end(lab):
    lab.write(FUNCTIONS)
    script = lab.record("with pytest.raises(StopIteration): fetch('a').send(None)")
    assert show(script) == 'asyncio.run(fetch("a"))'


def test_an_async_method_is_run_to_its_end(lab):
    lab.write(CLASSES)
    script = lab.record("with pytest.raises(StopIteration): Cart().send().send(None)")
    assert show(script) == "Cart(); asyncio.run(v0.send())"


@pytest.mark.parametrize(
    ("test", "script"),
    [
        ("keep(Item('tea', price=2))", 'Item("tea", price=2); keep(v0)'),
        ("keep(Point(1))", "Point(1); keep(v0)"),
        ("Checked(3)", "Checked(3)"),
        ("keep(Checked(3))", "Checked(3); keep(v0)"),
        ("Plain().describe()", "Plain(); v0.describe()"),
        ("plain = Plain(); plain.size = 2; keep(plain)", "Plain(); v0.size = 2; keep(v0)"),
        ("from collections import *; keep(deque([1]))", "[1]; deque(v0); keep(v1)"),
        ("from collections import *; keep(Counter('a'))", '{"a": 1}; Counter(v0); keep(v1)'),
        (
            "from collections import *; keep(OrderedDict(a=1))",
            '{"a": 1}; OrderedDict(v0); keep(v1)',
        ),
    ],
)
def test_an_object_that_no_call_was_seen_to_make_is_made_again(lab, test, script):
    lab.write(CLASSES)
    assert show(lab.record(test)) == script


@pytest.mark.parametrize(
    ("setting", "script"),
    [
        ("bank.pay()", "Mock(); keep(v0)"),
        ("bank.rate = 2", '{"rate": 2}; Mock(**v0); keep(v1)'),
        ("bank.return_value = [2]", '{"return_value": [2]}; Mock(**v0); keep(v1)'),
        ("bank.a.b.return_value = 2", '{"a.b.return_value": 2}; Mock(**v0); keep(v1)'),
        ("bank.a.b.c.return_value = 2", "Mock(); keep(v0)"),
        ("bank.rate = None", "Mock(); keep(v0)"),
        ("del bank.rate", "Mock(); keep(v0)"),
    ],
)
def test_a_users_mock_is_made_again_with_what_it_was_told(lab, setting, script):
    lab.write(FUNCTIONS)
    test = f"from unittest.mock import Mock; bank = Mock(); {setting}; keep(bank)"
    assert show(lab.record(test)) == script


@pytest.mark.parametrize(
    ("test", "script"),
    [
        ("keep(SPECIAL)", "SPECIAL; keep(v0)"),
        ("keep(make_list()[0])", "make_list(); v0[0]; keep(v1)"),
        ("keep(make_list()[1]['top'])", "make_list(); v0[1]['top']; keep(v1)"),
    ],
)
def test_an_object_is_taken_from_where_the_test_found_it(lab, test, script):
    lab.write(FUNCTIONS)
    assert show(lab.record(test)) == script


@pytest.mark.parametrize(
    ("value", "path"),
    [("object()", ".a"), ("(object(),)", ".a[0]"), ("[[object()]]", ".a[0][0]")],
)
def test_an_object_is_taken_from_within_another_up_to_three_deep(lab, value, path):
    lab.write(f"class B:\n def __init__(self): self.a = {value}\ndef keep(a): pass")
    assert show(lab.record(f"keep(B(){path})")) == f"B(); v0{path}; keep(v1)"


def test_plain_results_do_not_crowd_out_the_objects_that_are_looked_into(lab):
    lab.write("def make(): return [object()]\ndef half(n): return n / 2\ndef keep(a): pass")
    script = lab.record("row = make()\nfor n in range(60): half(n)\nkeep(row[0])")
    assert script[-2].expression == "v0[0]"


def test_one_that_lies_deeper_is_made_again(lab):
    lab.write("class B:\n def __init__(self): self.a = [[[object()]]]\ndef keep(a): pass")
    assert show(lab.record("keep(B().a[0][0][0])")) == "B(); object(); keep(v1)"


def test_an_object_with_an_init_that_no_step_ran_cannot_be_made_again(lab):
    lab.write(FUNCTIONS)
    assert lab.record("keep(Item.__new__(Item))") == ()


@pytest.mark.parametrize(
    ("method", "test"),
    [
        ("__new__(cls)", "A()"),
        ("__del__(self)", "A()"),
        ("__get__(self, *_)", "type('B', (), {'a': A()}).a"),
        ("__set__(self, *_)", "type('B', (), {'a': A()})().a = 1"),
        ("__init_subclass__(cls)", "class B(A): pass"),
    ],
)
def test_what_python_calls_behind_the_scenes_is_no_step(lab, method, test):
    lab.write(f"class A:\n def {method}: pass")
    assert lab.record(test) == ()


def test_a_static_method_is_not_taken_for_one_of_its_argument(lab):
    lab.write(CLASSES)
    assert show(lab.record("Cart.tax(Cart())")) == "Cart(); Cart.tax(v0)"


def test_further_arguments_go_by_the_name_of_their_parameter(lab):
    lab.write(FUNCTIONS)
    assert lab.record("total(1, 2, tip=5)")[0].parameters == ("first", "more", "tip")


def test_a_users_mock_is_marked_as_one(lab):
    lab.write(FUNCTIONS)
    assert lab.record("from unittest.mock import Mock; keep(Mock())")[0].name == "mock"


def test_a_function_that_a_step_returned_is_called_by_its_variable(lab):
    lab.write(FUNCTIONS)
    script = lab.record("add = make_adder(1); logged(len); add(5)")
    assert show(script) == "make_adder(1); logged(len); v0(5)"


def test_each_of_two_such_functions_is_called_by_its_own_variable(lab):
    lab.write(FUNCTIONS)
    script = lab.record("make_adder(1)(5); make_adder(2)(5)")
    assert show(script) == "make_adder(1); v0(5); make_adder(2); v2(5)"


def test_a_function_is_found_behind_a_decorator_that_hides_its_name(lab):
    shop = lab.load(FUNCTIONS + "\n    @logged\n    def pay(amount): pass")
    shop.inner = shop.pay.__closure__[0].cell_contents
    assert show(lab.record("inner(5)")) == "pay(5)"


@pytest.mark.parametrize(
    ("change", "step"),
    [
        ("cart.owner = 'Bo'", 'v0.owner = "Bo"'),
        ("cart.owner = Point(1)", "Point(1); v0.owner = v1"),
        ("cart.items.append(1)", "[1]; v0.items = v1"),
        ("cart.items.append(Point(1))", "Point(1); [v1]; v0.items = v2"),
    ],
)
def test_what_the_test_itself_changes_in_an_object_is_written_down(lab, change, step):
    lab.write(CLASSES)
    script = lab.record(f"cart = Cart(); {change}; len(cart)")
    assert show(script) == f"Cart(); {step}; len(v0)"


def test_an_attribute_that_is_set_to_an_equal_value_has_not_changed(lab):
    lab.write(CLASSES)
    script = lab.record("cart = Cart(); cart.owner = 'ann'.title(); len(cart)")
    assert show(script) == "Cart(); len(v0)"


def test_an_object_that_the_test_has_set_is_the_same_one_afterwards(lab):
    lab.write(CLASSES)
    script = lab.record("cart = Cart(); cart.owner = Point(1); keep(cart.owner)")
    assert show(script) == "Cart(); Point(1); v0.owner = v1; keep(v1)"


def test_a_change_that_cannot_be_written_is_passed_over(lab):
    lab.write(CLASSES)
    script = lab.record("cart = Cart(); cart.owner = iter([]); len(cart)")
    assert show(script) == "Cart(); len(v0)"


@pytest.mark.parametrize("value", ["iter([])", "'a' * 2001", "b'a' * 2001", "[1] * 101"])
def test_a_call_that_cannot_be_written_is_left_out_with_what_it_changes(lab, value):
    lab.write(CLASSES)
    assert show(lab.record(f"cart = Cart(); cart.add({value}); len(cart)")) == "Cart(); len(v0)"


@pytest.mark.parametrize("value", ["'a' * 2000", "(1,) * 100"])
def test_a_value_that_is_just_short_enough_is_written(lab, value):
    lab.write(FUNCTIONS)
    assert len(lab.record(f"keep({value})")) == 1


def test_the_init_of_a_base_is_not_taken_for_that_of_its_subclass(lab):
    lab.write(CLASSES)
    lab.write(
        "import shop\nclass Own(shop.Cart):\n def __init__(self): super().__init__(1)", "fakes"
    )
    assert lab.record("import fakes; fakes.Own()") == ()


def test_a_function_that_the_module_no_longer_holds_is_left_out(lab):
    lab.write("def hidden(): pass\nTABLE = [hidden]\ndel hidden")
    assert lab.record("TABLE[0]()") == ()


def test_each_test_gets_a_script_of_its_own(lab):
    lab.write(FUNCTIONS)
    lab.record("price('tea')")
    assert [step.source for step in lab.record("price('jam')")] == ['v0 = price("jam")']


def test_an_object_from_before_the_test_is_made_again_with_what_it_needs(lab):
    lab.write(CLASSES + "\n    CASES = []")
    lab.record("Cart.tax(1); CASES.append(Cart(Cart('Bo')))")
    assert show(lab.record("len(CASES[0])")) == 'Cart("Bo"); Cart(v0); len(v1)'


@pytest.mark.parametrize(("calls", "is_full"), [(59, False), (60, True)])
def test_a_script_is_full_at_sixty_steps(lab, calls, is_full):
    shop = lab.load("import sys\ndef keep(): return sys._getframe()")
    for _ in range(calls):
        lab.writer.begin_call(shop.keep(), is_the_tests_own=False)
    assert lab.writer.is_full is is_full


@pytest.mark.parametrize(("calls", "is_full"), [(199, False), (200, True)])
def test_or_after_two_hundred_calls_that_cannot_be_written_down(lab, calls, is_full):
    shop = lab.load("import sys\ndef keep(thing): return sys._getframe()")
    for _ in range(calls):
        lab.writer.begin_call(shop.keep(iter([])), is_the_tests_own=False)
    assert lab.writer.is_full is is_full
    lab.writer.take_script()
    assert not lab.writer.is_full


def test_a_fake_of_the_tests_own_gets_its_step_only_once_the_code_is_given_it(lab):
    lab.write("def keep(value): pass")
    code = "import sys\nclass Fake:\n def __init__(self, n): FRAMES.append(sys._getframe())"
    fakes = lab.load(f"{code}\nFRAMES = []", "fakes")
    fakes.unused, fakes.used = fakes.Fake(1), fakes.Fake(2)
    for frame in fakes.FRAMES:
        lab.writer.begin_call(frame, is_the_tests_own=True)
    assert show(lab.record("import fakes; keep(fakes.used)")) == "Fake(2); keep(v0)"
