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


@pytest.mark.parametrize(
    ("repeat", "counts"), [("?", {0, 1}), ("*", {0, 1, 2}), ("+", {1, 2, 3}), ("{2,5}", {2, 5})]
)
def test_a_repeat_is_drawn_a_few_times(repeat, counts):
    texts = [text for number in range(40) for text in list_matches(f"^{number}a{repeat}")]
    assert {text.count("a") for text in texts} == counts


def test_no_count_of_repeats_is_favoured():
    texts = [list_matches(f"^{number}a?b*")[0] for number in range(600)]
    assert 250 < sum("a" in text for text in texts) < 350
    assert 350 < sum("b" in text for text in texts) < 450


def test_six_texts_are_drawn_from_the_ten_plainest_characters():
    texts = list_matches(r"\w" * 40)
    assert (len(texts), set("".join(texts))) == (6, set("abcdefghij"))


def test_a_long_repeat_is_cut_short():
    assert list_matches(r"^a{1000000}") == ["a" * 40]


@pytest.mark.parametrize("text", ["plain words", "Really? (yes)", "3.50", "[unclosed$", ""])
def test_what_is_no_pattern_has_no_matches(text):
    assert list_matches(text) == []


@pytest.mark.parametrize(("pattern", "is_fit"), [("a+", True), ("(", False), ("[[a]]", False)])
def test_a_pattern_must_compile_without_a_warning(pattern, is_fit):
    assert compiles(pattern) is is_fit
