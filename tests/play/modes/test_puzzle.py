import pytest

from bulls_cows.play.dialogue.commands import QuitError
from bulls_cows.play.modes.puzzle import PuzzleSession
from bulls_cows.solver.levels import Difficulty
from bulls_cows.solver.puzzles import Puzzle
from tests.fakes import FakeScreen
from tests.solver.positions import read, reason

CLUES = "4209=0,2 6180=0,0 6351=0,2 9823=3,0"
STEPS = 4  # From these clues to the secret, 9523.


def play(screen):
    puzzle = Puzzle("9523", read(CLUES), Difficulty.EASY, reason(CLUES).solve())
    PuzzleSession(screen, puzzle).play()


def get_replies(screen):
    """Return what was said after the two messages that set the puzzle."""
    return screen.said[2:]


def test_a_wrong_answer_is_shown_the_clue_that_it_breaks():
    screen = FakeScreen("9723", "12", "9 5 2 3")

    play(screen)

    assert get_replies(screen) == [
        "9723 breaks turn 3: 6351 would score 0 bulls and 1 cow, not 0 bulls and 2 cows.",
        "Must have 4 digits.",
        "Right, it is 9523!",
        "You took 0 hints.",
    ]


def ask_for_hints(count):
    screen = FakeScreen(*["hint"] * count, "9523")
    play(screen)
    return [reply for reply in get_replies(screen) if not reply.startswith("Type")][:count]


def test_a_hint_after_the_last_step_says_that_there_are_no_more():
    hints = ask_for_hints(STEPS + 1)
    assert hints[-1].startswith("That was the last step")


def test_quit_shows_all_the_steps_that_hints_give_one_by_one():
    screen = FakeScreen("help", "quit")

    with pytest.raises(QuitError):
        play(screen)

    after_the_help = get_replies(screen)[1:]
    assert after_the_help == [*ask_for_hints(STEPS), "The secret number was 9523."]


def test_quit_does_not_repeat_the_hints():
    screen = FakeScreen("hint", "hint", "quit")

    with pytest.raises(QuitError):
        play(screen)

    assert [screen.said.count(hint) for hint in ask_for_hints(STEPS)] == [1] * STEPS


def test_the_board_has_notes_of_the_hints_so_far():
    screen = FakeScreen("board", "hint", "board", "9523")

    play(screen)

    *clues, notes = screen.tables
    assert [table.headers[0] for table in clues] == ["Turn"] * 3
    assert notes.rows[1] == ("second", ". 2 3 4 5 . 7 . 9 .")
