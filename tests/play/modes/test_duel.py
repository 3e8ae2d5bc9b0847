import pytest

from bulls_cows import Rules, Score, Turn
from bulls_cows.play.modes.duel import Duel
from bulls_cows.play.modes.players import Computer, Person
from tests.fakes import FakeScreen, FakeTerminal

ANNS_SECRET = "4271"
BOBS_SECRET = "5678"
MISS = "1234"


class Seat(FakeScreen):
    """One player's place at a shared screen: only the answers are that player's own."""

    def __init__(self, screen, answers):
        super().__init__(*answers)
        self.said = screen.said
        self.prompt.questions = screen.prompt.questions


def play_duel(screen, *, ann_types, bob_types, names=("Ann", "Bob"), max_guesses=None):
    """Each gives a name and a secret, and then types these lines. Ann goes first.

    The screen's own answers are for "Play again?", which is put to both.
    """
    anns_name, bobs_name = names
    anns_seat = Seat(screen, [anns_name, ANNS_SECRET, *ann_types])
    bobs_seat = Seat(screen, [bobs_name, BOBS_SECRET, *bob_types])
    ann = Person(anns_seat, Rules(), "Player 1", shares_keyboard=True)
    bob = Person(bobs_seat, Rules(), "Player 2", shares_keyboard=True)
    Duel(screen, Rules(), [ann, bob], max_guesses).play_rounds()


def play_one_round(**how):
    screen = FakeScreen("n")
    play_duel(screen, **how)
    return screen


@pytest.mark.parametrize(
    ("anns_guess", "bobs_guess", "result"),
    [
        (BOBS_SECRET, MISS, "Ann wins!"),
        (MISS, ANNS_SECRET, "Bob wins!"),
        (BOBS_SECRET, ANNS_SECRET, "It is a draw."),
    ],
)
def test_both_get_the_same_number_of_turns(anns_guess, bobs_guess, result):
    screen = play_one_round(ann_types=[anns_guess], bob_types=[bobs_guess])

    assert screen.prompt.questions == [
        "Player 1: Name? ",
        "Ann: Your secret? (not shown) ",
        "Player 2: Name? ",
        "Bob: Your secret? (not shown) ",
        "Ann: Take a guess ",
        "Bob: Take a guess ",
        "Play again? (y/n) ",
    ]
    assert result in screen.said


def test_the_second_player_is_told_of_the_last_chance():
    screen = play_one_round(ann_types=[BOBS_SECRET], bob_types=[MISS])
    assert "Bob has one last turn, for a draw." in screen.said


def test_a_refused_or_repeated_guess_or_a_command_does_not_pass_the_turn():
    too_short = "11"

    screen = play_one_round(
        ann_types=[MISS, too_short, MISS, "help", "board", BOBS_SECRET],
        bob_types=[MISS, ANNS_SECRET],
    )

    assert "It is a draw." in screen.said


def test_the_boards_stand_side_by_side_after_each_pair_of_turns():
    screen = play_one_round(ann_types=[BOBS_SECRET], bob_types=[MISS])

    anns_board, bobs_board, _totals = screen.tables
    assert anns_board.title == "Ann"
    assert anns_board.rows == [(1, BOBS_SECRET, 4, 0)]
    assert bobs_board.title == "Bob"
    assert bobs_board.rows == [(1, MISS, 1, 2)]


def test_running_out_of_guesses_together_is_a_draw():
    screen = play_one_round(ann_types=[MISS], bob_types=[MISS], max_guesses=1)
    assert "It is a draw." in screen.said


def test_the_first_player_who_quits_loses_and_leaves():
    screen = play_one_round(ann_types=["quit"], bob_types=[])
    assert "Bob wins!" in screen.said
    assert "Play again? (y/n) " not in screen.prompt.questions


def test_the_second_player_who_quits_loses_and_leaves():
    screen = play_one_round(ann_types=[MISS], bob_types=["quit"])
    assert "Ann wins!" in screen.said
    assert "Play again? (y/n) " not in screen.prompt.questions


def test_later_rounds_ask_only_for_secrets_and_count_in_the_totals():
    screen = FakeScreen("y", "n")
    anns_next_secret = "1234"
    bobs_next_secret = "2345"

    play_duel(
        screen,
        ann_types=[BOBS_SECRET, anns_next_secret, bobs_next_secret],
        bob_types=[MISS, bobs_next_secret, anns_next_secret],
    )

    totals = screen.tables[-1]
    assert totals.rows == [(1, 1, "Ann won"), (2, 1, "draw")]
    assert screen.text.endswith(
        "\nAnn won 1, Bob won 0, with 1 draw.\nThanks for playing! Goodbye."
    )


def test_an_interruption_reveals_no_secret():
    screen = FakeScreen()

    with pytest.raises(KeyboardInterrupt):
        play_duel(screen, ann_types=[MISS, KeyboardInterrupt], bob_types=[MISS])

    assert ANNS_SECRET not in screen.text
    assert BOBS_SECRET not in screen.text


def test_two_of_one_name_can_be_told_apart():
    screen = play_one_round(names=("Jo", "Jo"), ann_types=[MISS], bob_types=[ANNS_SECRET])
    assert "Jo 2 wins!" in screen.said


class ScriptedThinker:
    """Makes prepared guesses for a computer, and notes the turns that it was shown."""

    def __init__(self, *guesses):
        self.guesses = list(guesses)
        self.was_shown = []

    def think(self, turns):
        self.was_shown.append(turns)
        return self.guesses.pop(0)


def test_programs_play_in_the_same_loop_and_see_only_their_own_turns():
    screen = FakeScreen("n")
    first = ScriptedThinker(MISS, "4271")
    second = ScriptedThinker(MISS, "4271")
    programs = [
        Computer(screen, secrets=iter(["4271"]), think=first.think),
        Computer(screen, secrets=iter(["5678"]), think=second.think),
    ]

    Duel(screen, Rules(), programs, max_guesses=None).play_rounds()

    assert first.was_shown == [[], [Turn(MISS, Score(bulls=0, cows=0))]]
    assert second.was_shown == [[], [Turn(MISS, Score(bulls=1, cows=2))]]
    assert [line for line in screen.said if " guesses " in line] == [
        "Computer guesses 1234.",
        "Computer 2 guesses 1234.",
        "Computer guesses 4271.",
        "Computer 2 guesses 4271.",
    ]
    assert "Computer 2 wins!" in screen.said


def play_the_computer(*, jo_types, afterwards=()):
    """Jo's secret is 42 and the computer's is 56. Each has five guesses."""
    screen = FakeTerminal("42", *jo_types, *afterwards, "n")
    rules = Rules(length=2)
    jo = Person(screen, rules, "Player 1", name="Jo")
    computer = Computer(screen, secrets=iter(["56"]), think=ScriptedThinker("12", "13").think)
    Duel(screen, rules, [jo, computer], max_guesses=5).play_rounds()
    return screen


def test_a_duel_has_no_hints():
    screen = play_the_computer(jo_types=["hint", "56"])
    assert "A duel has no hints" in screen.text


def test_on_a_terminal_the_limit_is_counted_down():
    screen = play_the_computer(jo_types=["34", "56"])
    assert "4 attempts left." in screen.said


def test_the_review_comes_only_after_the_round():
    screen = play_the_computer(jo_types=["review", "34", "56"], afterwards=["review", "why"])

    reviews = [table for table in screen.tables if "Grade" in table.headers]
    assert len(reviews) == 1
