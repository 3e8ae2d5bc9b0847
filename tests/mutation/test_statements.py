import ast
from textwrap import dedent

from bulls_cows.mutation.statements import find_never_run, list_statements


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


def test_a_main_block_and_placeholders_are_not_for_tests():
    code = """
        def f():
            "A docstring."
            global x
            raise NotImplementedError
        if __name__ == "__main__":
            f()
    """
    assert get_lines(code) == [[1]]


def test_neighbours_that_never_run_make_one_stretch():
    tree = ast.parse("a = 1\nb = 2\n\nc = 3\nd = 4\ne = 5")
    assert find_never_run(tree, {1, 5}) == [range(2, 5), range(6, 7)]
