from textwrap import dedent

import pytest

from bulls_cows.tdd.verdicts.dead_lines import find_dead_lines
from bulls_cows.tdd.verdicts.slip_kinds import SlipKind


def find(source):
    slips = find_dead_lines("a.py", dedent(source).lstrip("\n").encode())
    return [(slip.kind, slip.line.number) for slip in slips]


def under_raises(lines):
    body = "".join(f"        {line}\n" for line in lines)
    return f"def test_a():\n    with pytest.raises(ValueError):\n{body}"


def test_a_line_after_a_return_never_runs():
    source = """
        def count():
            return -1
            return 0
    """
    assert find(source) == [(SlipKind.AFTER_THE_RETURN, 3)]


def test_a_line_after_a_return_under_an_if_may_run():
    source = """
        def count(guess):
            if guess:
                return 1
            return 0
    """
    assert find(source) == []


def test_a_function_written_above_its_stub_is_hidden_by_it():
    source = """
        def count():
            return 0
        def count():
            return -1
    """
    assert find(source) == [(SlipKind.DEFINED_TWICE, 1)]


def test_a_definition_that_was_kept_under_another_name_is_not_hidden():
    source = """
        class Game: ...
        Plain = Game
        class Game(Plain): ...
    """
    assert find(source) == []


@pytest.mark.parametrize(
    "lines",
    [
        ["score('12')", "score('12345')"],
        ["result = score('12')", "assert result is None"],
        ["score('12')", "self.assertEqual(1, attempts)"],
        ["for guess in ('12', '12345'): score(guess)"],
    ],
)
def test_only_one_of_several_checks_under_raises_can_count(lines):
    assert find(under_raises(lines)) == [(SlipKind.AFTER_THE_RAISE, 2)]


@pytest.mark.parametrize(
    "lines", [["score('12')"], ["game = Game()", "game.play()"], ["stack.pop()", "stack.pop()"]]
)
def test_lines_under_raises_may_arrange_before_the_last(lines):
    assert find(under_raises(lines)) == []
