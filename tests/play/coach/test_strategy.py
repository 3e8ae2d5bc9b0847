from bulls_cows import Rules
from bulls_cows.play.coach.strategy import show_tally
from bulls_cows.solver.strategy import add_up
from tests.fakes import FakeScreen
from tests.tables import get_column


def test_a_lone_guess_is_singular():
    screen = FakeScreen()
    show_tally(screen, Rules(length=1, digits="7"), add_up([1]))
    assert screen.said[-1] == "Total 1 guess, mean 1.000, worst case 1."


def test_the_secrets_come_first_and_the_totals_last():
    screen = FakeScreen()

    show_tally(screen, Rules(length=1, digits="123"), add_up([1, 2, 3]))

    assert screen.said == [
        "3 secrets: 1 digit from 1 to 3.",
        "Total 6 guesses, mean 2.000, worst case 3.",
    ]


def test_the_histogram_counts_the_games_of_each_length():
    screen = FakeScreen()

    show_tally(screen, Rules(length=1, digits="123"), add_up([1, 2, 2]))

    [histogram] = screen.tables
    assert get_column(histogram, "Guesses") == [1, 2]
    assert get_column(histogram, "Games") == [1, 2]
