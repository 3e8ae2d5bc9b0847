import pytest

from tests.tdd.search.searching import find_test

TEA = """
    class Item:
        def __init__(self, name, price):
            self.name = name
            self.price = price
    def make(name, price):
        return Item(name, price)
"""
JAR = """
    class Jar:
        def __init__(self): self._size = 1
        @property
        def size(self): return self._size
        @size.setter
        def size(self, new):
            self._size = new
        def fill(self, size): pass
"""
DOT = """
    class Dot:
        def __init__(self, x): self._x = x
        def __eq__(self, other): return self._x == other._x
        def move(self):
            return self if self._x else Dot(1)
"""
REFUSED = {
    "a starting value": (
        "class A:\n def __init__(self):\n  self.kind = 1\n def f(self): return self.kind > 0",
        "A().f()",
        ("= 1", "= 2"),
        "inner workings",
    ),
    "an error by accident": (
        "def f(text):\n return 0 if text == 'none' else float('x')",
        "f('none')",
        ("text == 'none'", "True"),
        "Python raised",
    ),
    "a name handed back": (TEA, "make('tea', 2)", ("m(name, p", "m(price, p"), "hands back"),
    "a number handed back": (TEA, "make('tea', 2)", ("m(name, price", "m(name, 0"), "hands back"),
    "a get after its set": (JAR, "Jar().fill(4)", ("self._size = new", "pass"), "hands back"),
    "the same object": (DOT, "Dot(2).move()", ("self if", "Dot(self._x) if"), "hands back"),
    "an odd set-up": (
        "class A:\n def put(self, s): self._s = s\n def read(self):\n  return self._s != '7'",
        "a = A(); a.put('AB'); a.read()",
        ("self._s != '7'", "True"),
        "unlike those of your tests",
    ),
    "what a failed call has changed": (
        "class A:\n n = 5\n def take(self):\n  self.n = 4\n  raise ValueError",
        "with pytest.raises(ValueError): A().take()",
        ("n = 4", "n = 3"),
        "failed call",
    ),
    "a negative number": ("def f(n):\n return n // 2", "f(9)", ("n // 2", "int(n / 2)"), "unlike"),
    "a ragged grid": (
        "def width(grid):\n return len(grid[0])",
        "width([[0, 1], [1, 0]])",
        ("[0]", "[-1]"),
        "unlike those of your tests",
    ),
    "a scrambled text": (
        "def f(name):\n return 'brie' in name",
        "f('brie')",
        ("brie", "bri"),
        "scrambled",
    ),
}


@pytest.mark.parametrize(("code", "test", "change", "reason"), REFUSED.values(), ids=REFUSED)
def test_a_test_that_a_reviewer_would_refuse_is_not_offered(start, code, test, change, reason):
    search = start(code, test, *change, words=["ValueError"])

    assert find_test(search) is None
    assert reason in search.find_obstacle()


def test_a_helper_gets_no_test_of_its_own(start):
    code = "def half(n):\n return n // 2\ndef f(n):\n return half(2 * n)"

    assert find_test(start(code, "f(3)", "n // 2", "(n + 1) // 2")) is None


def test_a_helper_may_make_what_another_call_needs(start):
    code = """
        class Coin:
            worth = 5
        def toss(): return Coin() is None
        def spend(coin: Coin):
            return coin.worth
    """

    assert find_test(start(code, "toss()", "return coin")) == "assert spend(Coin()) == 5"


def test_a_constructor_may_be_asked_for_what_it_was_given(start):
    test = find_test(start(TEA, "Item('tea', 2)", "self.price = price", "self.price = 0"))

    assert test == 'assert Item("tea", 2).price == 2'


@pytest.mark.parametrize(
    ("code", "change", "expected"),
    [
        ("def f(n):\n if n < 0: raise KeyError", ("< 0", "< -1"), "    f(-1)"),
        ("def f(n):\n if n < 0:\n  return 7", ("return 7",), "f(-1) == 7"),
        ("def f(n):\n return abs(n)", ("abs(n)", "n"), "f(-1) == 1"),
    ],
    ids=["refused", "a branch of its own", "abs"],
)
def test_a_negative_number_is_offered_where_the_code_is_about_it(start, code, change, expected):
    assert find_test(start(code, "f(3)", *change)).endswith(expected)


def test_a_word_may_be_cut_or_stretched_where_the_code_is_about_its_length(start):
    test = find_test(start("def f(word):\n return len(word) > 8", "f('secret')", "> 8", "> 9"))

    assert test.endswith("is True")


def test_two_objects_that_are_unequal_do_not_show_what_a_method_has_done(start):
    code = DOT.replace("self if self._x else Dot(1)", "Dot(self._x + 2)")
    search = start(code, "Dot(1).move() == Dot(2)", "+ 2", "+ 1")

    assert find_test(search).endswith("is True")


def test_a_set_up_of_many_different_steps_is_not_offered(start):
    steps = "abcdefghi"
    methods = "".join(
        f" def {name}(self): self._n += self._n == {at}\n" for at, name in enumerate(steps)
    )
    code = f"class A:\n _n = 0\n{methods} def done(self):\n  return self._n >= 9"
    calls = "".join(f"a.{name}(); " for name in steps)
    search = start(code, f"a = A(); {calls}a.done()", ">= 9", "> 9")

    assert find_test(search) is None
    assert "too long" in search.find_obstacle()


def test_a_failed_call_may_be_shown_to_have_changed_nothing(start):
    code = """
        class Till:
            def __init__(self): self.cash = 5
            def take(self):
                self.cash -= 0
                raise KeyError
    """
    search = start(code, "with pytest.raises(KeyError): Till().take()", "-= 0", "-= 1")

    assert find_test(search).endswith("till.take(); assert till.cash == 5")
