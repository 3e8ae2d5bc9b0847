from unittest.mock import Mock

import pytest

from bulls_cows.tdd.running.inside.failures import get_lines, read_failure, tidy
from bulls_cows.tdd.running.outcome import Error, SourceLine, TestId


@pytest.mark.parametrize(
    ("source", "kind", "subject"),
    [
        ("assert 0", Error.ASSERTION, ""),
        ("def (", Error.SYNTAX, ""),
        (" pass", Error.INDENTATION, ""),
        ("oops", Error.UNKNOWN_NAME, "oops"),
        ("import oops", Error.UNKNOWN_MODULE, "oops"),
        ("None.oops", Error.ATTRIBUTE_OF_NONE, "oops"),
        ("(4).oops", Error.OTHER, "oops"),
        ("raise SystemExit", Error.EXIT, ""),
    ],
)
def test_an_exception_has_its_kind_and_its_line(tmp_path, source, kind, subject):
    with pytest.raises(BaseException) as raised:  # noqa: PT011 - any kind
        exec(compile(f"\n{source}", tmp_path / "a.py", "exec"))
    failure = read_failure(TestId(), raised.value, tmp_path)
    assert failure.error is kind
    assert failure.subject == subject
    assert failure.lines == (SourceLine("a.py", 2),)


def test_a_frame_with_no_line_is_left_out(tmp_path):
    assert get_lines([(str(tmp_path / "a.py"), None)], tmp_path) == ()


def test_the_same_files_give_the_same_words(tmp_path):
    assert tidy(f"<Game at 0x7f00> in {tmp_path / 'a.py'}", tmp_path) == "<Game> in a.py"


def test_a_long_text_keeps_both_ends(tmp_path):
    text = tidy(f"start{'x' * 10**6}end", tmp_path)
    assert len(text) < 5000
    assert text.replace("x", "") == "start...\n...end"


def fail_in_the_code(folder, fake, code="prompt('Name? ')"):
    """Return the failure when a function of mygame runs this code, with this fake as prompt."""
    game = {"__name__": "mygame.game"}
    exec(compile(f"def play(prompt): {code}", folder / "game.py", "exec"), game)
    prompt = eval(compile(fake, folder / "test_a.py", "eval"), {"__name__": "test_a", "Mock": Mock})
    with pytest.raises((StopIteration, IndexError)) as raised:
        game["play"](prompt)
    return read_failure(TestId(), raised.value, folder)


@pytest.mark.parametrize(
    "fake", ["lambda question: next(iter([]))", "lambda *_: [].pop(0)", "Mock(side_effect=[])"]
)
def test_a_fake_whose_answers_ran_out_tells_what_it_was_asked(tmp_path, fake):
    assert fail_in_the_code(tmp_path, fake).unanswered == "Name? "


@pytest.mark.parametrize("code", ["[].pop()", "import random; random.choice('')"])
def test_an_empty_list_in_the_code_is_not_blamed_on_a_fake(tmp_path, code):
    assert fail_in_the_code(tmp_path, "lambda question: 'Al'", code).unanswered is None
