from textwrap import dedent

import pytest

from bulls_cows.tdd.running.source import (
    defines_tests,
    get_defined_names,
    get_line,
    has_word,
    parse,
)


@pytest.mark.parametrize("source", [b"def broken(:", "pass".encode("utf-16"), b"(" * 100_000])
def test_a_file_that_cannot_be_read_is_empty(source):
    assert parse(source).body == []


def test_names_are_defined_at_the_left_edge():
    source = dedent("""\
        import a
        B = 1
        c: int = 2
        def d():
            e = 3
        class F: pass
    """)

    line_numbers = get_defined_names(parse(source.encode()))

    assert line_numbers == {"B": 2, "c": 3, "d": 4, "F": 6}


def test_a_line_is_read_whatever_its_bytes():
    source = "one\r\n".encode("utf-8-sig") + "  twö\r\n".encode("latin-1")
    assert get_line(source, 2) == "tw\N{REPLACEMENT CHARACTER}"


def test_tests_are_seen_even_in_a_broken_file():
    assert defines_tests(b"class A:\n\tasync def test_a(:")
    assert not defines_tests(b"# def test_a():")


def test_a_word_is_not_part_of_another():
    assert not has_word(b"from mygame import x", "game")
