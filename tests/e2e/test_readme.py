"""The README's examples are true."""

import doctest
import re

from tests.e2e.process import ROOT

README = (ROOT / "README.md").read_text("utf-8")


def test_the_scripted_game_plays_as_it_is_shown():
    [example] = re.findall(r"```python\n(>>> .*?)```", README, re.DOTALL)

    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(example, {}, "", "", 0)
    )

    assert result.attempted
    assert not result.failed


def test_the_helper_and_its_tests_are_quoted_exactly():
    helper, tests = re.findall(r"```python\n(def .*?)```", README, re.DOTALL)

    assert helper in (ROOT / "bulls_cows/correct_leading_zero.py").read_text("utf-8")
    for test in tests.split("\n\n\n"):
        assert test in (ROOT / "tests/test_correct_leading_zero.py").read_text("utf-8")
