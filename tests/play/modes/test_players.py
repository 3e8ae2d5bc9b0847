import pytest

from bulls_cows import Rules, Score, Turn
from bulls_cows.play.dialogue.commands import Command, QuitError, leave
from bulls_cows.play.modes.players import Computer, Person
from tests.fakes import FakeScreen

COMMANDS = [Command("help", "", lambda: None), Command("quit", "", leave)]


def test_a_person_is_asked_a_name_once_and_a_secret_each_round():
    ann = Person(FakeScreen("Ann", "4271", "5678"), Rules(), "Player 1")

    first_secret = ann.pick_secret(COMMANDS)
    second_secret = ann.pick_secret(COMMANDS)

    assert ann.name == "Ann"
    assert first_secret == "4271"
    assert second_secret == "5678"


def test_a_blank_name_is_fine():
    person = Person(FakeScreen(" ", "4271"), Rules(), "Player 2")
    person.pick_secret(COMMANDS)
    assert person.name == "Player 2"


def test_a_secret_is_normalized_and_checked_without_being_repeated():
    screen = FakeScreen("1123", "0123", "help", "４ 2 7 1")
    ann = Person(screen, Rules(), "Player 1", name="Ann")

    secret = ann.pick_secret(COMMANDS)

    assert secret == "4271"
    assert screen.said == ["All digits must be unique.", "It may not start with 0."]
    assert "1123" not in screen.text


def test_beside_an_opponent_only_the_secret_is_typed_unseen():
    screen = FakeScreen("Ann", "4271")
    Person(screen, Rules(), "Player 1", shares_keyboard=True).pick_secret(COMMANDS)
    assert screen.unseen == ["Ann: Your secret? (not shown) "]
    assert screen.prompt.questions == ["Player 1: Name? ", *screen.unseen]


def test_quit_is_not_a_secret():
    with pytest.raises(QuitError):
        Person(FakeScreen("quit"), Rules(), "", name="Ann").pick_secret(COMMANDS)


def reverse_the_last_guess(turns):
    return turns[-1].guess[::-1]


def test_the_computer_picks_the_secret_that_it_was_given():
    computer = Computer(FakeScreen(), secrets=iter(["5678"]), think=reverse_the_last_guess)
    assert computer.pick_secret(COMMANDS) == "5678"


def test_the_computer_guesses_from_the_turns_and_says_so():
    screen = FakeScreen()
    computer = Computer(screen, secrets=iter(["5678"]), think=reverse_the_last_guess)
    computer.pick_secret(COMMANDS)

    guess = computer.guess("Take a guess ", [Turn("1234", Score(bulls=0, cows=4))])

    assert guess.text == "4321"
    assert screen.said == ["Computer guesses 4321."]
