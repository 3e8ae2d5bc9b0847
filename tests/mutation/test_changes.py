import pytest

from bulls_cows.mutation.planter import plant


def get_bugs(code):
    return [bug.new for bug in plant("a.py", code.encode())]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("x = a < b", ["x = a <= b"]),
        ("x = a < b >= c", ["x = a <= b >= c", "x = a < b > c"]),
        ("x = a  is  not b", ["x = a  is b"]),
        ("x = (a) and (b)", ["x = (a) or (b)"]),
        ("x = a + 1", ["x = a - 1", "x = a + 2"]),
        ("x *= a", ["x += a"]),
        ("x = not a", ["x = a"]),
        ("x = True", ["x = False"]),
        ("x = (a or b).lower()", ["x = (a or b)", "x = (a and b).lower()"]),
        ("x = min(a)", ["x = max(a)"]),
        ("x = abs(a)", ["x = (a)"]),
        ("x = sorted(a)", ["x = list(a)"]),
        ("x.append(a)", ["pass"]),
        ("if a: pass", ["if False: pass"]),
        ("if a: pass\nelse: pass", ["if not a: pass"]),
        ("while a: break", ["while a: continue"]),
        ("while a: continue", ["while a: break"]),
        ("def f(): return[a]", ["def f(): return None"]),
        ("x = 'é' in a", ["x = 'é' not in a"]),
    ],
)
def test_the_slips_that_people_make(right, wrong):
    assert get_bugs(right) == wrong


@pytest.mark.parametrize(
    "code",
    [
        "'1 + 1 in a docstring'",
        "def f(a: Literal[1]) -> Literal[2]: pass",
        "x: Literal[1]",
        "if __name__ == '__main__': x = 1",
        "x = f'{a + 1}'",
        "raise ValueError(a + 1)",
        "print(a + 1)",
        "__version__ = (1, 2)",
        "x = a + ' and ' + b",
    ],
)
def test_what_a_test_need_not_notice_gets_no_bug(code):
    assert get_bugs(code) == []


def test_an_operator_in_a_comment_is_left_alone():
    assert get_bugs("x = (a  # 1 + 1\n  + b)") == ["  - b)"]


def test_a_long_table_gets_bugs_only_at_its_ends():
    assert len(get_bugs(f"x = {list(range(100))}")) == 2
