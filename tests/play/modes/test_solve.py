import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bulls_cows import Rules
from bulls_cows.get_bulls_and_cows_count import get_bulls_and_cows_count
from bulls_cows.play.dialogue.commands import QuitError
from bulls_cows.play.modes.solve import Guesser, solve_alone, solve_rounds
from tests.fakes import FakeScreen
from tests.tables import get_column

CLASSIC = Rules(leading_zero=True)
CONFLICT = ["0 0", "0 0"]  # For 1234 and 5678, which leaves only two digits.


def solve(*answers, rules=CLASSIC):
    """Answer until the answers run out. The screen comes back with the guesser's turns on it."""
    screen = FakeScreen(*answers)
    guesser = Guesser(screen, rules)
    with suppress(EOFError):
        guesser.play()
    screen.turns = guesser.turns
    return screen


class HonestPlayer(FakeScreen):
    """Reads the guess in each question, and answers with its true score."""

    def __init__(self, secret):
        super().__init__()
        self.secret = secret
        self.prompt = self.score_the_guess

    def score_the_guess(self, question):
        [guess] = re.findall(r"I guess (\d+)", question)
        bulls, cows = get_bulls_and_cows_count(self.secret, guess)
        return f"{bulls} {cows}"


def test_honest_answers_lead_to_the_secret():
    screen = HonestPlayer(secret="4271")
    guesser = Guesser(screen, Rules())

    guesser.play()

    assert screen.said[-1] == f"Your number is 4271. I found it in {len(guesser.turns)} attempts."


def test_a_conflict_names_the_option_with_which_a_secret_would_fit():
    screen = solve(*CONFLICT)
    assert "A secret would fit with --repeats: add that if your game allows it." in screen.said


def test_it_says_what_it_understood():
    assert solve("2 cows and 1 bull").said == ["1 bull and 2 cows: 216 secrets still fit."]


@pytest.mark.parametrize("answer", ["2B", "3 1", "5 bulls", "what?"])
def test_an_answer_that_cannot_be_taken_is_asked_again(answer):
    screen = solve(answer)
    assert len(screen.said) == 1
    assert screen.prompt.questions == ["Turn 1: I guess 1234. Bulls and cows? "] * 2


def test_undo_takes_back_the_last_answer():
    screen = solve("1234=0,0", "undo", "1,2")
    assert "360 secrets" in screen.said[0]
    assert "216 secrets" in screen.said[-1]
    assert screen.turns == [("1234", (1, 2))]


def test_undo_and_board_before_any_answer_do_no_harm():
    assert solve("undo", "board").said == ["There is nothing to undo.", "No guesses yet."]


@pytest.mark.parametrize("fix", [["fix 1 0,1"], ["Fix 1", "?", "0 1"], ["1234=0,1"], ["1=0,1"]])
def test_any_turn_can_be_corrected_and_the_later_ones_stay(fix):
    assert solve("0 0", "1 1", *fix).turns == [("1234", (0, 1)), ("5678", (1, 1))]


@pytest.mark.parametrize("fix", ["fix", "fix 0", "fix 2", "fix x"])
def test_a_fix_needs_a_turn_that_was_played(fix):
    screen = solve("0 0", fix)
    assert "turn" in screen.said[-1]
    assert screen.turns == [("1234", (0, 0))]


def test_a_conflict_names_its_turns_and_offers_to_correct_one():
    screen = solve(*CONFLICT)
    assert "turns 1 and 2" in screen.text
    assert get_column(screen.tables[0], "Guess") == ["1234", "5678"]
    assert "fix" in screen.said[-1]


@pytest.mark.parametrize("way_out", [["fix 1 1 1"], ["1", "1 1"], ["undo"], ["2 0"]])
def test_play_goes_on_once_the_conflict_is_mended(way_out):
    assert "I guess" in solve(*CONFLICT, *way_out).prompt.questions[-1]


@pytest.mark.parametrize("reveal", ["4271", "secret 4 2 7 1"])
def test_given_the_secret_it_names_the_wrong_answer(reveal):
    screen = solve("1 1", reveal)
    assert "Turn 1: 1234 scores 1 bull and 2 cows, not 1 bull and 1 cow." in screen.said
    assert screen.turns == [("1234", (1, 2))]


def test_given_the_secret_it_confirms_right_answers():
    assert "Every answer is right" in solve("1 2", "4271").text


def test_a_secret_that_breaks_the_rules_is_explained():
    assert "may not start with 0" in solve("1 2", "0123", rules=Rules()).text


def test_four_bulls_for_a_guess_that_was_ruled_out_is_a_conflict():
    screen = solve("0 0", "1567=4,0")
    assert "turns 1 and 2" in screen.text
    assert "I found it" not in screen.text


@given(st.lists(st.text() | st.sampled_from(["undo", "fix 1", "0 0", "1 0", "12", "21=2,0", "2"])))
def test_no_answers_crash_it(answers):
    screen = FakeScreen(*answers)
    with pytest.raises((EOFError, QuitError)):  # noqa: PT012
        while True:
            Guesser(screen, Rules(length=2)).play()


def test_rounds_go_on_while_the_player_likes():
    screen = FakeScreen("help", "4 0", "y", "4 0", "help", "n")
    solve_rounds(screen, Rules())
    assert screen.text.count("I found it in 1 attempt.") == 2
    assert screen.text.count("take back") == 2


def test_alone_it_shows_each_turn():
    screen = FakeScreen()
    solve_alone(screen, CLASSIC, "5678")
    assert screen.tables[0].rows == [(1, "1234", 0, 0, 360), (2, "5678", 4, 0, 1)]
    assert screen.said[-1] == "I found 5678 in 2 attempts."


def test_a_whole_turn_may_be_typed_as_it_was_posted():
    screen = solve("Guess: 5678 - Reply: 1 Bull, 2 Cows.", rules=Rules())
    assert screen.turns == [("5678", (1, 2))]
    assert "I take that as a score for 5678." in screen.said
    assert len(screen.prompt.questions) == 2  # The game goes on.
