from bulls_cows import Rules
from bulls_cows.play.coach.review import Review
from bulls_cows.terminal.messages import Message
from bulls_cows.terminal.tables import draw, draw_to_fit
from tests.fakes import FakeScreen
from tests.solver.positions import turns_of
from tests.tables import get_column, get_rows


def review(secret, played, rules=Rules()):
    screen = FakeScreen()
    Review(rules, turns_of(secret, *played.split())).show(screen, Message("Type why."))
    return screen


def explain(secret, played, rules=Rules()):
    screen = FakeScreen()
    Review(rules, turns_of(secret, *played.split())).explain(screen)
    return screen


def test_a_row_has_the_grade_the_cost_the_luck_and_any_better_guess():
    [table] = review(secret="21", played="12 34 21", rules=Rules(length=2)).tables

    first, second, _win = get_rows(table)
    assert first["Luck"] == "lucky"
    assert first["Better"] == ""
    assert second == {
        "#": 2,
        "Guess": "34",
        "Bulls": 0,
        "Cows": 0,
        "Left": 1,
        "Grade": "wasted",
        "Guesses lost": " 1.00",
        "Luck": "",
        "Better": "21",
    }


def test_the_lesson_names_the_better_guess_and_the_clue_that_was_overlooked():
    *_, lesson = review(secret="5678", played="1234 1235").said
    assert lesson.startswith("Turn ")
    assert "1235 could not win: it does not fit turn 1 (1234 had 0 bulls and 0 cows)." in lesson


def test_a_guess_is_not_blamed_for_what_the_better_one_could_not_do_either():
    *_, lesson = review(secret="2384", played="1692 5972 7184 2309 2384").said
    assert lesson == (
        "Turn 4 cost the most. 7316 was better: "
        "of 14 secrets it leaves 1.7 on average, and 2309 leaves 2.9."
    )


def test_at_40_columns_the_better_guess_is_kept_and_the_luck_is_not():
    tables = review(secret="2384", played="1692 5972 7184 2309 2384").tables
    header = draw_to_fit(tables, draw, 40).splitlines()[0]
    assert header.endswith("Better")
    assert "Luck" not in header


def test_a_player_who_could_have_known_is_told_so_and_can_see_why():
    played = "4209 6180 6351 9823 9723 9523"
    assert review("9523", played).said[1:] == [
        "A ~ marks an estimate, where too many secrets fitted to work it out exactly.",
        "You had enough to know it after turn 4: only 9523 fitted.",
        "Type why.",
    ]
    said = explain("9523", played).said
    assert said[0] == "After turn 4:"
    assert said[-1].endswith("\nSo it is 9523.")


def test_sound_play_is_praised():
    screen = review(secret="1234", played="1234")
    assert screen.said[1:] == ["Every guess was as good as the best that I know."]


def test_a_lucky_win_has_no_reasons():
    assert "you won before" in explain(secret="1234", played="1234").text


def test_a_round_that_was_left_too_early_has_no_reasons():
    assert "nothing to explain" in explain(secret="1234", played="1243").text


def test_an_estimate_is_marked():
    screen = review(secret="12345", played="12354", rules=Rules(length=5))

    [guesses_lost] = get_column(screen.tables[0], "Guesses lost")
    assert guesses_lost.startswith("~")
    assert "estimate" in screen.said[1]


def test_without_guesses_there_is_nothing_to_review():
    assert review(secret="5678", played="").said == ["There is no guess to review."]


def test_the_reasons_do_not_wait_for_the_grades(monkeypatch):
    monkeypatch.delattr("bulls_cows.play.coach.review.review_turns")
    assert "So it is 21." in explain(secret="21", played="12 34", rules=Rules(length=2)).text


def test_the_columns_are_explained_under_the_table():
    legend = review(secret="5678", played="1234 5678").said[0]

    assert [line.partition(":")[0] for line in legend.split("\n")] == [
        "Left",
        "Guesses lost",
        "Luck",
    ]
