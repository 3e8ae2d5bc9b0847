import re

import pytest

from bulls_cows.tdd.search.inside.patterns import compiles, list_matches


@pytest.mark.parametrize(
    "pattern",
    [
        r"(?i)(octop|vir)us$",
        r"^[A-Z]{2}\d{3,4}$",
        r"(?P<user>\w+)@(?:[a-z]+\.)+(com|org)",
        r"([^aeiou]|qu)y$",
        r"\bcolou?r\s*=\s+.",
        r"^(a(b|c)*|é)\(\)$",
        r"[à-ü]?x|y$",
        *(r"\d", r"\w", r"\s\+", r"\bx", "^x", "x$", "[ab]"),
    ],
)
def test_every_text_matches_its_pattern(pattern):
    texts = list_matches(pattern)
    assert texts
    assert all(re.fullmatch(pattern, text) for text in texts)


def test_the_choices_are_drawn_among():
    assert set(list_matches("(cat|dog)")) == {"cat", "dog"}


def test_a_long_repeat_is_cut_short():
    assert list_matches(r"^a{1000000}") == ["a" * 40]


@pytest.mark.parametrize("text", ["plain words", "Really? (yes)", "3.50", "[unclosed$", ""])
def test_what_is_no_pattern_has_no_matches(text):
    assert list_matches(text) == []


@pytest.mark.parametrize(("pattern", "is_fit"), [("a+", True), ("(", False), ("[[a]]", False)])
def test_a_pattern_must_compile_without_a_warning(pattern, is_fit):
    assert compiles(pattern) is is_fit
