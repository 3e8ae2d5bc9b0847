import ast
from textwrap import dedent

import pytest

from bulls_cows.tdd.mutation.statements import find_accepted_lines, find_never_run, list_statements


def get_lines(code):
    return [list(one.lines) for one in list_statements(ast.parse(dedent(code).lstrip()))]


def test_a_statement_owns_its_heading_but_not_its_body():
    code = """
        @cache
        def f(a,
              b):
            match a:
                case 1:
                    return b
    """
    assert get_lines(code) == [[1, 2, 3], [4], [6]]


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("x = [\n 1,\n]", [[1, 2, 3]]),
        ("if a: b()", [[1], [1]]),
        ("if a:\n b()\n c()", [[1], [2], [3]]),
        ("match (\n a):\n case 1: b()\n case 2: c()", [[1, 2], [3], [4]]),
        ("try:\n a()\nexcept E:\n b()", [[1], [2], [4]]),
    ],
)
def test_every_statement_is_listed_with_its_own_lines(code, lines):
    assert get_lines(code) == lines


@pytest.mark.parametrize(
    "code",
    [
        "if __name__ == '__main__': f()",
        "if '__main__' == __name__: f()",
        "if TYPE_CHECKING: import a",
        "if typing.TYPE_CHECKING: import a",
        "def test_it(): f()",
        "async def test_it(): f()",
        "raise NotImplementedError",
        "raise NotImplementedError('Later.')",
        "'A docstring.'",
        "...",
        "x: int",
        "pass",
        "global x",
        "nonlocal x",
    ],
)
def test_a_main_block_a_test_and_a_placeholder_are_not_for_tests(code):
    assert get_lines(f"{code}\nx = 1") == [[2]]


def test_a_function_that_only_starts_like_a_test_is_code():
    assert get_lines("def testify(): pass") == [[1]]


def test_a_statement_knows_the_innermost_function_that_it_stands_in():
    tree = ast.parse("def outer():\n def inner():\n  if a:\n   b()")
    functions = [one.function and one.function.name for one in list_statements(tree)]
    assert functions == [None, "outer", "inner", "inner"]


def test_neighbours_that_never_run_make_one_stretch():
    tree = ast.parse("a = 1\nb = 2\n\nc = 3\nd = 4\ne = 5")
    stretches = find_never_run(tree, {1, 5})
    assert [[one.lines[0] for one in stretch] for stretch in stretches] == [[2, 4], [6]]


def test_a_statement_has_run_if_any_of_its_lines_has():
    assert find_never_run(ast.parse("x = (\n 1\n)"), {2}) == []


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        (b"a = 1\nb = 2  # pragma: no mutate", {2}),
        (b"a = 1  # pragma: no cover, no mutate", {1}),
        (b"a = 1  # pragma:no mutate", {1}),
        (b"a = 1  # no mutate", set()),
        (b"a = '# pragma: no mutate'", set()),
        (b"a = 1  # pragma: no cover", set()),
    ],
)
def test_only_a_comment_with_the_pragma_accepts_its_line(source, lines):
    assert find_accepted_lines(source) == lines


def test_a_file_without_the_pragma_need_not_even_be_python():
    assert find_accepted_lines(b"x = (") == set()


def test_a_script_with_only_imports_above_its_main_block_has_no_line_that_never_runs():
    tree = ast.parse("import shop\nif __name__ == '__main__':\n    shop.open()")

    assert find_never_run(tree, set()) == []
