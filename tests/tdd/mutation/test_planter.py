import ast

import pytest

from bulls_cows.tdd.mutation.mistakes.change import Mistake
from bulls_cows.tdd.mutation.planter import Mutant, plant, plant_crash, read_tree
from bulls_cows.tdd.mutation.statements import list_statements
from bulls_cows.tdd.running.job import Edit, Swap
from tests.tdd.mutation.bugs import get_bugs


def test_a_bug_is_told_in_whole_lines():
    [mutant] = plant("a.py", b"def f(a):\n    return [\n        a,\n    ]  # All.\n")
    old = "    return [\n        a,\n    ]  # All."
    assert mutant.edit == Edit("a.py", 2, old, "    return None  # All.")


def test_a_bug_on_the_first_line_leaves_the_next_alone():
    [mutant] = plant("a.py", b"x = True\ny = z\n")
    assert mutant.edit == Edit("a.py", 1, "x = True", "x = False")


def test_a_bug_after_an_empty_first_line_is_on_the_second():
    [mutant] = plant("a.py", b"\nx = True")
    assert mutant.edit == Edit("a.py", 2, "x = True", "x = False")


def test_a_bug_knows_the_lines_of_its_whole_statement():
    [mutant] = plant("a.py", b"\nx = f(\n    True\n)")
    assert (mutant.edit.line, mutant.statement_lines) == (3, range(2, 5))


@pytest.mark.parametrize(("code", "name"), [(b"x = True", ""), (b"def f(): x = True", "f")])
def test_a_bug_knows_the_name_of_its_function(code, name):
    assert [mutant.function for mutant in plant("a.py", code)] == [name]


def test_bugs_come_in_the_order_of_their_lines():
    code = b"match a:\n case b if c:\n  x = True\n case d: pass"
    assert [mutant.edit.line for mutant in plant("a.py", code)] == [2, 2, 3, 4]


def test_two_mistakes_that_come_to_the_same_make_one_bug():
    assert get_bugs("x = a and a") == ["x = a or a", "x = a"]


def test_a_mistake_that_changes_nothing_makes_no_bug():
    assert get_bugs("x = [a for a in b if True]") == ["x = [a for a in b if False]"]


@pytest.mark.parametrize(
    "source",
    [
        "# A bom.\r\nx = é, True\r\n".encode("utf-8-sig"),
        "# coding: latin-1\nx = é, True".encode("latin-1"),
        "\f\nx = é, True".encode(),
    ],
)
def test_a_file_as_people_save_it_gets_the_same_bug(source):
    [mutant] = plant("a.py", source)
    assert ast.unparse(ast.parse(mutant.edit.apply(source))) == "x = (é, False)"


@pytest.mark.parametrize("source", [b"def f(:", b"x = '\xff'", b"\n\nx = '\xff'", b"\0"])
def test_a_file_that_is_not_python_is_refused(source):
    with pytest.raises(SyntaxError):
        plant("a.py", source)


def test_what_python_only_warns_of_is_still_read():
    assert ast.unparse(read_tree(rb"x = '\d'")) == r"x = '\\d'"


@pytest.mark.parametrize(
    "code",
    [
        "'1 + 1 in a docstring'",
        "def f(a: Literal[1]) -> Literal[2]: pass",
        "x: Literal[1]",
        "@retry(3)\ndef f(): pass",
        "class A(base(3)): pass",
        "if __name__ == '__main__': x = 1",
        "__version__ = (1, 2)",
        "__limit = 1",
        "assert a > 1",
        "print(a + 1, file=sys.stderr)",
        "log.debug(a + 1)",
        "warnings.warn('Old.')",
        "await asyncio.sleep(1)",
        "x = logging.getLogger('shop')",
        "x = ValueError('Too small.')",
        "if a > 1: log.info('Many.')",
        "x = open(a, encoding='utf-8')",
        "class ShopError(Exception):\n def __init__(self): super().__init__('No.')",
    ],
)
def test_what_a_test_need_not_notice_gets_no_bug(code):
    assert get_bugs(code) == []


@pytest.mark.parametrize(
    "name",
    [
        *("warning", "error", "exception", "critical", "log", "basicConfig", "add_argument"),
        *("TypeVar", "NewType", "namedtuple", "ArgumentParser", "Exception", "UserWarning"),
    ],
)
def test_a_call_that_logs_or_only_declares_gets_no_bug(name):
    assert get_bugs(f"x = a.{name}('text')") == []


@pytest.mark.parametrize(
    ("code", "bug"),
    [
        ("print(a)", "pass"),
        ("print(a, file=b)", "pass"),
        ("print(a, end='stderr')", "pass"),
        ("x = math.log(2)", "x = math.log(3)"),
        ("x = min(a)", "x = max(a)"),
        ("def f(a, b): x = a", "def f(a, b): x = b"),
        ("_limit = True", "_limit = False"),
        ("x = f(a, deep=True)", "x = f(a, deep=False)"),
        ("class Shop:\n def f(self): g()", "def f(self): pass"),
        ("if a > b:\n log.info(a)\n f()", "if a >= b:"),
        ("if a > b: log.info(a)\nelse: f()", "if a >= b: log.info(a)"),
        ("match a:\n case b if b > c: pass", "case b if b >= c: pass"),
    ],
)
def test_what_only_looks_like_that_gets_its_bug(code, bug):
    assert bug in get_bugs(code)


@pytest.mark.parametrize(
    "code", ["raise ValueError(a + 1)", "raise Refusal('No.')", "text = 'No.'\nraise Refusal(text)"]
)
def test_an_error_may_be_left_out_but_its_words_get_no_bug(code):
    assert get_bugs(code) == ["pass"]


def test_a_text_that_no_error_takes_gets_its_bug():
    assert get_bugs("text = 'no'\nraise Refusal(texts)") == ["text = 'n'", "pass"]


def test_what_stands_within_an_f_string_gets_no_bug_of_its_own():
    assert get_bugs("x = f'{a + 1}'") == ["x = f'{a + 1}?'"]


def test_a_pattern_of_a_case_is_no_expression():
    assert get_bugs("match a:\n case 5: pass") == ["case 5 if False: pass"]


@pytest.mark.parametrize(("length", "changed"), [(40, 40), (41, 2)])
def test_a_long_table_gets_wrong_values_only_at_its_ends(length, changed):
    assert len(get_bugs(f"x = {(True,) * length}")) == changed


def test_the_ends_of_a_long_table_are_its_first_and_last_entries():
    middle = "0, " * 40
    assert get_bugs(f"x = True, {middle}True") == [
        f"x = False, {middle}True",
        f"x = True, {middle}False",
    ]


def test_an_accepted_line_gets_no_bug():
    assert get_bugs("x = True\ny = True  # pragma: no mutate\nz = True") == [
        "x = False",
        "z = False",
    ]


def test_a_bug_that_would_change_an_accepted_line_among_others_is_left_out():
    assert get_bugs("f(\n a,  # pragma: no mutate\n)") == []


@pytest.mark.parametrize(
    ("code", "swap"),
    [
        ("x = True", None),
        ("def f(a=True): pass", None),
        ("class A:\n x = True", None),
        ("def f():\n x = True", Swap("f", 1, 2, "")),
        ("\n@cache\ndef f():\n x = True", Swap("f", 2, 4, "")),
        ("class A:\n with b:\n  def f():\n   x = True", Swap("f", 3, 4, "A")),
        ("def f():\n def g():\n  x = True", Swap("f", 1, 3, "")),
        ("def f():\n x = yield True", None),
    ],
)
def test_a_bug_can_be_swapped_in_with_the_outermost_function_unless_that_yields(code, swap):
    assert [mutant.swap for mutant in plant("a.py", code.encode())] == [swap]


@pytest.mark.parametrize(
    ("line", "old", "new"),
    [
        (1, "if a:", "1 / 0\nif a:"),
        (2, "  f()", "  1 / 0\n  f()"),
        (3, "elif b:", "elif 1 / 0: pass\nelif b:"),
    ],
)
def test_a_crash_is_planted_just_before_its_statement(line, old, new):
    source = b"if a:\n  f()\nelif b:\n  g()\n"
    statement = list(list_statements(read_tree(source)))[line - 1]

    mutant = plant_crash("a.py", source, statement)

    assert mutant == Mutant(Edit("a.py", line, old, new), Mistake.STEP, statement.lines, "")
