from itertools import repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bulls_cows import Rules
from bulls_cows.play.dialogue.read_score import AnswerError
from bulls_cows.play.dialogue.read_turns import read_arguments, read_lines
from tests.solver.positions import read

POSTED = [
    *("1234=1,2", "1234 1A2B", "1234: 1 bull, 2 cows", "Guess: 1234 - Reply: 1 Bull, 2 Cows."),
    *("1234 +1 -2", "1234 1S 2B", "1234 (1, 2)", "1234 bcc", "1234 1б 2к", "1234 -> 1b 2c"),
    *("1234 1 бык, 2 коровы", "1234 1 strike 2 balls", "1234 BCC.", "1234 = 1 2", "1234 1 2"),
]
BOXED_ROW = "│    3 │ 1234  │     1 │    2 │"
ROWS = [
    *("   3  1234       1     2", BOXED_ROW, "|  3 | 1234 | 1 | 2 |"),
    *("3. 1234 1A2B", "Turn 3: 1234 scored 1 bull and 2 cows.", "1 2 3 4＝1b2c", "1 2 3 4: 1,2"),
    " 3  1234  1 bull   2 cows  Looking good! You have found 1 bull and 2 cows.",
]


@pytest.mark.parametrize("text", POSTED + ROWS)
def test_a_turn_is_read_as_people_post_it(text):
    assert read_arguments([text, text], Rules()) == read("1234=1,2 1234=1,2")


@pytest.mark.parametrize("text", POSTED)
def test_a_turn_needs_no_quotes(text):
    assert read_arguments(f"{text} {text}".split(), Rules()) == read("1234=1,2 1234=1,2")


@pytest.mark.parametrize("text", POSTED)
def test_a_whole_game_may_be_one_argument(text):
    assert read_arguments([f"{text}\n{text}"], Rules()) == read("1234=1,2 1234=1,2")


def test_a_pasted_board_may_keep_its_headings_and_borders():
    lines = ["╭──────┬─╮", "│ Turn │ Guess │ Bulls │ Cows │", "+---+", BOXED_ROW, ""]
    assert read_lines(lines, Rules()) == read("1234=1,2")


@pytest.mark.parametrize("text", ["12=1,0", "12 1 0", "12 1A0B", " 10  12  1  0", "1  12  1  0"])
def test_a_short_guess_is_not_taken_for_the_number_of_a_turn(text):
    assert read_arguments([text, text], Rules(length=2)) == read("12=1,0 12=1,0")


@pytest.mark.parametrize(
    "game",
    [
        "You guess: 1234\nResult: 1 bull and 2 cows\nYou guess: 5678\nResult: 1 cow",
        "Round 1\n1234\nBulls: 1\nCows: 2\n\nRound 2\n5678\nBulls: 0\nCows: 1",
        "Guess 1: 1234 - 1 bull, 2 cows. Guess 2: 5678 - 1 cow.",
        "1st guess: 1234 (1 Bull, 2 Cows) 2nd guess: 5678 (1 Cow)",
        "1 2 3 4 => 1 2, 5 6 7 8 => 0 1",
        "1234=1,2;5678=0,1",
        "Enter a number:\n>>> 1234\n2 cows, 1 bull\nEnter a number:\n>>> 5678\n1 cow",
        'Input: guess = "1234"\nOutput: "1A2B"\nInput: guess = "5678"\nOutput: "0A1B"',
        "Attempt 1/10: 1234\nGrade: 1 bull(s), 2 cow(s)\nAttempt 2/10: 5678\nGrade: 1 cow(s)",
        "1234\nCorrect digits: 3\nCorrect positions: 1\n5678 1 cow",
        "1234 1 bull 2 cows 216 left 5678 0 bulls 1 cow 48 left",
    ],
)
def test_a_score_runs_from_its_guess_to_the_next_guess(game):
    assert read_lines(game.splitlines(), Rules()) == read("1234=1,2 5678=0,1")


def test_a_short_guess_may_have_its_score_on_the_next_line():
    lines = ["You guess: 12", "Result: 1 0", "You guess: 34", "Result: 0 1"]
    assert read_lines(lines, Rules(length=2)) == read("12=1,0 34=0,1")


def test_the_clues_of_the_lock_puzzle_are_read():
    clues = [
        "682 - One number is correct and well placed",
        "614: one digit is right but in the wrong place",
        "206 Two numbers are correct but wrongly placed",
        "738 Nothing is correct",
        "780 One number is correct but wrongly placed",
    ]
    turns = read_lines(clues, Rules(length=3, leading_zero=True))
    assert turns == read("682=1,0 614=0,1 206=0,2 738=0,0 780=0,1")


@pytest.mark.parametrize(
    ("lines", "quoted"),
    [
        (["1234 1 2", "Good luck!", "5678 0 1"], "Good luck!"),
        (["1234", "5678 0 1"], "1234"),
        (["1234", "Result: 1 hit"], "1234 Result: 1 hit"),
        (["1234 1 bull", "2 bulls"], "1234 1 bull 2 bulls"),
        (["Guess | Cows | Bulls", "1234 | 2 | 1"], "Guess | Cows | Bulls"),
    ],
)
def test_what_cannot_be_read_is_quoted(lines, quoted):
    with pytest.raises(AnswerError) as refusal:
        read_lines(lines, Rules())
    assert str(refusal.value).startswith(f"'{quoted}': ")


def test_a_title_may_be_left_out():
    with pytest.raises(AnswerError, match="If it is not a turn, leave it out"):
        read_lines(["Can you crack the code?", "1234 1 2"], Rules())


def test_a_table_with_its_cows_first_is_not_read_the_wrong_way_round():
    with pytest.raises(AnswerError, match="The bulls must come before the cows"):
        read_lines(["Try | Guess | Cows | Bulls", "1 | 1234 | 2 | 1"], Rules())


@pytest.mark.parametrize(
    ("line", "limit"),
    [("1234=0,0", "1,000 turns"), ("", "10,000 lines"), ("x" * 1001, "1,000 characters")],
)
def test_endless_input_is_refused(line, limit):
    with pytest.raises(AnswerError, match=limit):
        read_lines(repeat(line), Rules())


@given(st.lists(st.text() | st.text("01234 =:abc,+-|"), max_size=3), st.integers(1, 4))
def test_no_text_crashes(arguments, length):
    try:
        turns = read_arguments(arguments, Rules(length=length))
    except AnswerError:
        turns = []
    assert all(len(turn.guess) == length for turn in turns)
