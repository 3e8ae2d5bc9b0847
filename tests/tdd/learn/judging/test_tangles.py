from textwrap import dedent

from bulls_cows.tdd.learn.judging.tangles import find_tangles


def tangles_in(source):
    return list(find_tangles("a.py", dedent(source).encode()))


def test_three_blocks_one_inside_another_are_a_tangle():
    [tangle] = tangles_in("""
        def f():
            for a in b:
                while c:
                    if d:
                        pass
    """)
    assert tangle.depth == 3


def test_an_elif_is_no_deeper_than_its_if():
    assert not tangles_in("""
        def f():
            for a in b:
                if c:
                    pass
                elif d:
                    pass
    """)


def test_an_if_under_an_else_is_deeper():
    assert tangles_in("""
        def f():
            for a in b:
                if c:
                    pass
                else:
                    if d:
                        pass
    """)


def test_a_function_may_have_15_statements_besides_its_docstring():
    docstring = "    'Doc.'\n"
    statement = "    a = 1\n"
    assert not tangles_in("def f():\n" + docstring + 15 * statement)


def test_16_statements_are_a_tangle_even_on_8_lines():
    two_statements = "    a = 1; b = 2\n"
    assert tangles_in("def f():\n" + 8 * two_statements)
