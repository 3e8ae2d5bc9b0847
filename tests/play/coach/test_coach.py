from bulls_cows import Rules
from bulls_cows.play.coach.coach import Coach
from bulls_cows.round import Round
from tests.fakes import FakeScreen


def play(*moves, secret="4271", is_terminal=False):
    """Return the screen. Each move is "hint", "why", "board" or a guess."""
    screen = FakeScreen()
    screen.is_terminal = is_terminal
    round_ = Round(secret, Rules())
    coach = Coach(screen)
    commands = {"hint": coach.hint, "why": coach.explain, "board": coach.show_board}
    for move in moves:
        if move in commands:
            commands[move](round_)
        else:
            round_.add_guess(move)
    return screen


def hints(*moves, secret="4271"):
    return play(*moves, secret=secret).said


def test_each_hint_gives_away_a_little_more():
    count, fact, guess, again = hints("3568", "3127", "hint", "hint", "hint", "hint")
    assert "secrets still fit." in count
    assert "So 1, 2 and 7 are in." in fact
    assert "Try " in guess
    assert again == guess


def test_a_new_guess_starts_the_steps_again_and_no_fact_is_told_twice():
    said = hints("3568", "3127", "hint", "hint", "8653", "hint", "hint")

    count, fact, next_count, next_fact = said
    assert next_count == count
    assert next_fact != fact


def test_why_shows_what_the_hint_rests_on_and_does_not_repeat_it():
    _count, hint, *why = hints("3568", "3127", "hint", "hint", "why")

    assert "Type why for the reasoning" in hint
    assert why == [
        "Turn 1 (3568) has no right digits, so 3, 5, 6 and 8 are out.",
        "The hint rests on that. Type why for the next step.",
    ]


def test_after_a_hint_that_says_it_all_why_goes_on_to_the_next_step():
    _count, hint, next_step, _offer = hints("4235", "4231", "hint", "hint", "why")[:4]
    assert "Type why for the next step" in hint
    assert next_step not in hint


def test_however_often_why_is_typed_no_step_is_shown_twice():
    said = hints("3568", "3127", "9421", "1742", "hint", "hint", *["why"] * 8)
    steps = [line for text in said for line in text.splitlines() if "turn" in line.lower()]
    assert len(steps) == len(set(steps)) > 3


def test_the_board_has_notes_only_once_a_fact_has_been_told():
    assert len(play("3568", "3127", "hint", "board").tables) == 1
    assert len(play("3568", "3127", "hint", "hint", "board").tables) == 2


def test_the_notes_hold_what_was_said_and_not_yet_the_reasons_for_it():
    _, after_hint, _, after_why = play(
        "3568", "3127", "hint", "hint", "board", "why", "board"
    ).tables
    assert after_hint.rows[1] == ("second", "1 2 . 4 5 6 7 8 9 0")
    assert after_why.rows[1] == ("second", "1 2 . 4 . . 7 . 9 0")


def test_the_notes_leave_out_the_digits_of_a_blank_turn_where_the_game_said_they_are_out():
    moves = ("1234", "3569", "hint", "hint", "board")

    _, on_a_terminal = play(*moves, is_terminal=True).tables
    _, in_a_pipe = play(*moves).tables

    assert on_a_terminal.rows[1] == ("second", "1 2 . 4 . . 7 8 . 0")
    assert in_a_pipe.rows[1] == ("second", "1 2 . 4 5 6 7 8 9 0")


def test_a_new_round_starts_afresh():
    screen = FakeScreen()
    coach = Coach(screen)
    for _ in range(2):
        round_ = Round("4271", Rules())
        round_.add_guess("3568")
        coach.hint(round_)
        coach.hint(round_)

    count, fact, next_rounds_count, next_rounds_fact = screen.said
    assert next_rounds_count == count
    assert next_rounds_fact == fact


def test_hints_depend_on_the_clues_and_not_on_the_secret():
    moves = "3568", "hint", "hint", "hint"
    assert hints(*moves, secret="4271") == hints(*moves, secret="9012")
