import pytest

from bulls_cows import Rules
from bulls_cows.modes.duel import Duel
from bulls_cows.modes.players import Computer, Person
from tests.fakes import FakeScreen, FakeTerminal

START = ["Ann", "4271", "Bob", "5678"]  # So Ann looks for 5678, and Bob for 4271.


def duel(*answers, screen=None, max_guesses=None):
    screen = screen or FakeScreen(*answers)
    people = [Person(screen, Rules(), f"Player {n}", shares_keyboard=True) for n in (1, 2)]
    Duel(screen, Rules(), people, max_guesses).play_rounds()
    return screen


@pytest.mark.parametrize(
    ("guesses", "result"),
    [
        (["5678", "1234"], "Ann wins!"),
        (["1234", "4271"], "Bob wins!"),
        (["5678", "4271"], "It is a draw."),
    ],
)
def test_both_get_the_same_number_of_turns(guesses, result):
    screen = duel(*START, *guesses, "n")
    assert screen.prompt.questions[4:6] == ["Ann: Take a guess ", "Bob: Take a guess "]
    assert result in screen.said


def test_the_second_player_is_told_of_the_last_chance():
    assert "Bob has one last turn, for a draw." in duel(*START, "5678", "1234", "n").said


def test_a_refused_or_repeated_guess_or_a_command_does_not_pass_the_turn():
    screen = duel(*START, "1234", "1234", "11", "1234", "help", "board", "5678", "4271", "n")
    assert "It is a draw." in screen.said


def test_the_boards_stand_side_by_side_after_each_pair_of_turns():
    ann, bob = duel(*START, "5678", "1234", "n").tables[:2]
    assert ann.title == "Ann"
    assert ann.rows == [(1, "5678", 4, 0)]
    assert bob.title == "Bob"
    assert bob.rows == [(1, "1234", 1, 2)]


def test_running_out_of_guesses_together_is_a_draw():
    assert "It is a draw." in duel(*START, "1234", "1234", "n", max_guesses=1).said


@pytest.mark.parametrize(("guesses", "winner"), [(["quit"], "Bob"), (["1234", "quit"], "Ann")])
def test_to_quit_is_to_lose_and_leave(guesses, winner):
    screen = duel(*START, *guesses)
    assert f"{winner} wins!" in screen.said
    assert "Play again? (y/n) " not in screen.prompt.questions


def test_later_rounds_ask_only_for_secrets_and_the_end_has_totals():
    screen = duel(*START, "5678", "1234", "y", "1234", "2345", "2345", "1234", "n")
    assert screen.tables[-1].rows == [(1, 1, "Ann won"), (2, 1, "draw")]
    assert screen.said[-2] == "Ann won 1, Bob won 0, with 1 draw."


def test_an_interruption_reveals_no_secret():
    screen = FakeScreen(*START, "1234", "1234", KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        duel(screen=screen)
    assert "4271" not in screen.text
    assert "5678" not in screen.text


def test_two_of_one_name_can_be_told_apart():
    assert "Jo 2 wins!" in duel("Jo", "4271", "Jo", "5678", "1234", "4271", "n").said


def test_programs_play_in_the_same_loop_and_see_only_their_own_turns():
    screen = FakeScreen("n")
    seen = []

    def think(turns):
        seen.append(turns)
        return ["1234", "4271"][len(turns)]

    programs = [Computer(screen, iter([secret]), think) for secret in ("4271", "5678")]
    Duel(screen, Rules(), programs, None).play_rounds()
    assert seen == [[], [], [("1234", (0, 0))], [("1234", (1, 2))]]
    assert "Computer 2 wins!" in screen.said


def test_a_duel_has_no_help_but_has_a_review_afterwards():
    screen = FakeTerminal("42", "hint", "review", "34", "56", "review", "why", "n")
    rules = Rules(length=2)
    guesses = iter(["12", "13"])
    computer = Computer(screen, iter(["56"]), lambda turns: next(guesses))
    Duel(screen, rules, [Person(screen, rules, "Jo", name="Jo"), computer], 5).play_rounds()
    assert "A duel has no hints" in screen.text
    assert "4 attempts left." in screen.said
    assert ["Grade" in table.headers for table in screen.tables].count(True) == 1
