import pytest

from bulls_cows.tdd.mutation.mistakes.change import Mistake
from bulls_cows.tdd.mutation.planter import plant
from tests.tdd.mutation.bugs import get_bugs


@pytest.mark.parametrize(
    "step",
    [
        *("a.append(b)", "print(a)", "await g()", "yield a", "yield from a", "break", "raise a"),
        *("a.size = b", "a[b] = c", "a += b", "del a[b]", "a = b", "super().__init__(a)"),
    ],
)
def test_a_step_is_left_out(step):
    assert get_bugs(f"def f(a):\n while a:\n  {step}", Mistake.STEP) == ["pass"]


@pytest.mark.parametrize("step", ["x = a", "import a", "return", "super().__init__()"])
def test_a_step_stays_if_to_leave_it_out_would_only_crash_or_do_no_harm(step):
    assert get_bugs(f"def f(a):\n {step}", Mistake.STEP) == []


@pytest.mark.parametrize(
    ("code", "bugs"),
    [
        ("if a:\n f()", []),
        ("if a:\n f()\n g()", ["pass", "pass"]),
        ("if a:\n f()\nelse:\n pass", ["pass"]),
    ],
)
def test_the_only_step_of_an_if_stays_since_the_if_itself_is_left_out(code, bugs):
    assert get_bugs(code, Mistake.STEP) == bugs


@pytest.mark.parametrize("test", ["a", "a()", "a.b", "a[b]"])
def test_a_plain_condition_never_holds_or_always_does(test):
    code = f"if {test}:\n f()"
    bugs = (get_bugs(code, Mistake.GUARD), get_bugs(code, Mistake.OPPOSITE))
    assert bugs == (["if False:"], ["if True:"])


def test_a_comparison_need_not_always_hold_since_it_has_bugs_of_its_own():
    assert get_bugs("if a > b:\n f()") == ["if False:", "if a >= b:"]


def test_a_condition_with_an_else_is_turned_round():
    assert get_bugs("if a:\n x = b\nelse:\n x = c") == ["if not a:"]


def test_a_condition_that_is_a_constant_stays():
    assert get_bugs("if None:\n f()") == []


@pytest.mark.parametrize(
    ("value", "constants"),
    [
        ("a", ["None"]),
        ("g(a)", ["None"]),
        ("a or b", ["None"]),
        ("a + 'b'", ["None"]),
        ("a + b", ["0"]),
        ("[a for a in b]", ["[]"]),
        ("5", []),
    ],
)
def test_a_constant_of_the_right_kind_is_returned(value, constants):
    bugs = get_bugs(f"def f():\n return {value}", Mistake.RESULT)
    assert bugs == [f"return {constant}" for constant in constants]


@pytest.mark.parametrize(
    "question",
    [
        *("a < b", "not a", "a < b or c", "any(a)", "all(a)", "bool(a)", "isinstance(a, b)"),
        *("a.startswith(b)", "a.endswith(b)"),
    ],
)
def test_a_question_is_always_answered_yes_or_always_no(question):
    bugs = get_bugs(f"def f():\n return {question}", Mistake.RESULT)
    assert bugs == ["return True", "return False"]


def test_a_loop_is_left_where_it_should_go_on():
    assert get_bugs("while a: continue", Mistake.OPPOSITE) == ["while a: break"]


@pytest.mark.parametrize(
    ("code", "bugs"),
    [
        ("x += a", ["x = a", "x -= a"]),
        ("x *= a", ["x += a"]),
        ("x += 'a'", ["x = 'a'"]),
    ],
)
def test_an_update_gets_the_wrong_sign(code, bugs):
    assert get_bugs(code, Mistake.OPERATOR) == bugs


@pytest.mark.parametrize(
    ("before", "is_planted"),
    [
        ("x = 0\n ", False),
        ("x = ''\n ", False),
        ("x = []\n ", False),
        ("x = 0\n y = 1\n g(x)\n if a:\n  ", False),
        ("x = 1\n ", True),
        ("x = 0\n x += b\n ", True),
        ("x = 0\n for a in b:\n  ", True),
        ("x = 0\n while a:\n  ", True),
    ],
)
def test_a_sum_is_overwritten_unless_it_is_sure_to_be_empty(before, is_planted):
    assert ("x = a" in get_bugs(f"def f():\n {before}x += a\n x = b")) is is_planted


def test_a_sum_in_an_attribute_is_overwritten():
    assert "self.x = a" in get_bugs("def f(self):\n x = 0\n self.x += a")


def test_a_sum_outside_any_function_is_overwritten():
    assert "x = a" in get_bugs("x = 0\nx += a")


@pytest.mark.parametrize(
    ("code", "bugs"),
    [
        ("def f(x):\n x = a", ["x += a"]),
        ("def f():\n g()\n x = g()\n x = a << b", ["x += a << b"]),
        ("def f(self):\n self.x = a", ["self.x += a"]),
        ("def __init__(self):\n self.x = a", []),
        ("def __post_init__(self):\n self.x = a", []),
        ("def f():\n x = a", []),
        ("def f(x):\n x = g()", []),
        ("x = a\nx = b\na.x = b", []),
    ],
)
def test_a_value_is_added_to_one_that_it_should_replace(code, bugs):
    assert get_bugs(code, Mistake.OPERATOR) == bugs


@pytest.mark.parametrize(
    ("case", "wrong"),
    [
        ("{'a': b}", ["{'a': b} if False"]),
        ("b if c", ["b if False", "b if True"]),
        ("1 | 2 | 3", ["1 | 2 | 3 if False"]),
    ],
)
def test_a_case_or_its_guard_is_left_out(case, wrong):
    bugs = get_bugs(f"match a:\n case {case}: pass", Mistake.GUARD)
    assert bugs == [f"case {one}: pass" for one in wrong]


def test_each_choice_of_a_case_is_left_out():
    bugs = get_bugs("match a:\n case 1 | 2 | 3: pass", Mistake.ENTRY)
    assert bugs == ["case 2 | 3: pass", "case 1 | 3: pass", "case 1 | 2: pass"]


def test_an_except_loses_each_of_its_classes():
    source = b"try:\n    f()\nexcept (KeyError, TypeError):\n    pass\n"

    changed = {mutant.edit.new for mutant in plant("a.py", source)}

    assert {"except (TypeError):", "except (KeyError):"} <= changed


def test_an_option_of_a_decorator_is_turned_round():
    source = b"@dataclass(frozen=True, slots=True)\nclass Money:\n    cents: int\n"

    [mutant] = plant("a.py", source)

    assert mutant.edit.new == "@dataclass(frozen=False, slots=True)"
