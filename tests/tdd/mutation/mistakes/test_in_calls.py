import pytest

from bulls_cows.tdd.mutation.mistakes.change import Mistake
from tests.tdd.mutation.bugs import get_bugs


@pytest.mark.parametrize(
    ("one", "other"),
    [("min", "max"), ("any", "all"), ("math.floor", "math.ceil"), ("a.startswith", "a.endswith")],
)
def test_a_function_is_taken_for_its_opposite_either_way(one, other):
    bugs = get_bugs(f"x = {one}(b)\ny = {other}(b)", Mistake.OPPOSITE)
    assert bugs == [f"x = {other}(b)", f"y = {one}(b)"]


@pytest.mark.parametrize(
    ("code", "bugs"),
    [
        ("x = abs(a)", ["x = (a)"]),
        ("x = abs(*a)", []),
        ("x = sorted(a)", ["x = list(a)"]),
        ("x = reversed(a)", ["x = list(a)"]),
        ("x = sorted(a, key=b)", []),
        ("x = (a or b).lower()", ["x = (a or b)"]),
        ("x = a.b.copy()", ["x = a.b"]),
        ("x = a.replace(b.c, d)", ["x = a"]),
        ("x = a.split()", []),
        ("x = lower(a)", []),
    ],
)
def test_a_call_that_only_tidies_is_left_out(code, bugs):
    assert get_bugs(code, Mistake.STEP) == bugs


@pytest.mark.parametrize(
    "method", ["lower", "upper", "casefold", "title", "strip", "lstrip", "rstrip"]
)
def test_each_way_to_tidy_a_text_is_left_out(method):
    assert get_bugs(f"x = a.{method}()") == ["x = a"]


@pytest.mark.parametrize(
    ("code", "bugs"),
    [
        ("x = f(a, key=b)", ["x = f(a)"]),
        ("x = f(start=a, end=b)", ["x = f(end=b)", "x = f(start=a)"]),
        ("x = f(key=b)", []),
        ("x = f(a, key=True)", []),
        ("x = f(a, **b)", []),
        ("def f(a, key=b): pass\nx = f(a, key=b)", []),
        ("def f(a, key=c): pass\nx = f(a, key=b)", ["x = f(a)"]),
    ],
)
def test_a_keyword_is_left_out_unless_it_is_alone_a_constant_or_the_default(code, bugs):
    assert get_bugs(code, Mistake.ARGUMENT) == bugs


@pytest.mark.parametrize(
    "keyword", ["encoding", "flush", "stacklevel", "strict", "maxsize", "repr"]
)
def test_a_keyword_that_is_only_for_show_stays(keyword):
    assert get_bugs(f"x = f(a, {keyword}=b)") == []


@pytest.mark.parametrize("name", ["round", "enumerate", "sum", "a.get", "a.pop", "getattr", "next"])
def test_the_last_argument_is_left_out_where_python_has_a_default(name):
    assert get_bugs(f"x = {name}(b, c)", Mistake.ARGUMENT) == [
        f"x = {name}(b)",
        f"x = {name}(c, b)",
    ]


@pytest.mark.parametrize(
    ("code", "is_left_out"),
    [
        ("def f(a, b, c=d): pass\nx = f(a, b, c)", True),
        ("class f:\n def __init__(self, a, b, c=d): pass\nx = f(a, b, c)", True),
        ("def f(a, b, c=d): pass\nx = f(a, b, d)", False),
        ("def f(a, b, c=d): pass\nx = f(a, b, None)", False),
        ("def f(a, b, c): pass\nx = f(a, b, c)", False),
    ],
)
def test_the_last_argument_is_left_out_where_the_file_has_another_default(code, is_left_out):
    assert ("x = f(a, b)" in get_bugs(code)) is is_left_out


@pytest.mark.parametrize(
    ("code", "bugs"),
    [
        ("x = f(a, b, c)", ["x = f(b, a, c)"]),
        ("x = f(a, a, c)", ["x = f(a, c, a)"]),
        ("x = f(a or b,c)", ["x = f(c,(a or b))"]),
        ("x = f((a), b)", []),
        ("x = f(a, *b)", []),
        ("x = round(a)", []),
    ],
)
def test_the_first_two_arguments_that_differ_are_swapped(code, bugs):
    assert get_bugs(code, Mistake.ARGUMENT) == bugs


@pytest.mark.parametrize(
    "name", ["min", "max", "gcd", "lcm", "isclose", "hypot", "isinstance", "issubclass", "super"]
)
def test_arguments_stay_where_a_swap_is_harmless_or_only_breaks_them(name):
    assert get_bugs(f"x = {name}(a, b)", Mistake.ARGUMENT) == []


@pytest.mark.parametrize(
    ("code", "bugs"),
    [
        ("def f(a, b):\n x = a", ["x = b"]),
        ("def f(a, b):\n x = b", ["x = a"]),
        ("def f(a, b, c):\n x = b", ["x = c"]),
        ("def f(a, b):\n x = a + b", ["x = b + b"]),
        ("def f():\n a, _, b = c\n x = a", ["x = b"]),
        ("def f():\n a, c[0], b = c\n x = a", ["x = b"]),
        ("x = Suit.RED\ny = Suit.BLACK", ["x = Suit.BLACK", "y = Suit.RED"]),
    ],
)
def test_the_first_name_of_a_statement_is_taken_for_its_neighbour(code, bugs):
    assert get_bugs(code, Mistake.VARIABLE) == bugs


@pytest.mark.parametrize(
    "code",
    [
        "def f(self, a):\n x = a",
        "def f(cls, a):\n x = a",
        "def f(a, b):\n x = a.size",
        "def f(a, b):\n a = c",
        "def f():\n x = a, b",
        "def f(a, b):\n x = a == b",
        "def f(a, b):\n x = b == a",
    ],
)
def test_a_name_stays_if_it_has_no_neighbour_that_could_be_told_from_it(code):
    assert get_bugs(code, Mistake.VARIABLE) == []


def test_an_attribute_is_taken_for_the_one_that_init_sets_next():
    code = """
class Score:
    def __init__(self):
        self.bulls = start
        self.reset()
        other = self.bulls
        self.cows = start
    def get(self):
        return self.bulls
    def reset(self):
        self.bulls = start
        self.turns = start
"""
    assert get_bugs(code, Mistake.VARIABLE) == ["return self.cows"]
