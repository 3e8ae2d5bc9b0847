from bulls_cows import Rules
from bulls_cows.modes.coach import Coach
from bulls_cows.round import Round
from tests.fakes import FakeScreen


def hints(*moves, secret="4271"):
    screen, round_ = FakeScreen(), Round(secret, Rules())
    coach = Coach(screen)
    for move in moves:
        coach.hint(round_) if move == "hint" else round_.add_guess(move)
    return screen.said


def test_each_hint_gives_away_a_little_more():
    count, fact, guess, again = hints("3568", *["hint"] * 4)
    assert count.startswith("300 secrets still fit.")
    assert fact.startswith("3 is not in the number: see turn 1.")
    assert guess.startswith("Try ")
    assert again == guess


def test_a_new_guess_starts_the_steps_again_and_no_fact_is_told_twice():
    said = hints("3568", "hint", "hint", "8653", "hint", "hint")
    assert said[2].startswith("300 secrets")
    assert said[3].startswith("5 is not in the number")


def test_a_new_round_starts_afresh():
    screen = FakeScreen()
    coach = Coach(screen)
    for _ in range(2):
        round_ = Round("4271", Rules())
        round_.add_guess("3568")
        coach.hint(round_)
        coach.hint(round_)
    assert screen.said[:2] == screen.said[2:]


def test_hints_depend_on_the_clues_and_not_on_the_secret():
    moves = "3568", "hint", "hint", "hint"
    assert hints(*moves, secret="4271") == hints(*moves, secret="9012")
