from bulls_cows import Rules, Score
from bulls_cows.play.dialogue.answers import add_row, describe_blank, stress_secret, style_answer
from bulls_cows.round import Round
from bulls_cows.terminal.messages import Message, Style


def answer(round_, guess, width=80):
    round_.add_guess(guess)
    messages = add_row(round_, guess, [Message("Words.")], width) + describe_blank(round_, guess)
    return [str(message) for message in messages]


def test_turn_guess_and_score_keep_their_columns():
    round_ = Round("4271", Rules())
    assert answer(round_, "1234") == [" 1  1234  1 bull   2 cows  Words."]
    assert answer(round_, "4215") == [" 2  4215  2 bulls  1 cow   Words."]


def test_a_limit_is_counted_down_and_a_narrow_screen_gets_two_lines():
    assert answer(Round("4271", Rules(), max_guesses=5), "1234", width=40) == [
        " 1  1234  1 bull   2 cows  4 left",
        "Words.",
    ]


def test_a_blank_names_the_digits_that_it_rules_out():
    assert answer(Round("4271", Rules()), "0365")[-1].endswith("3, 5, 6 and 0 are out.")


def get_styled_parts(message):
    return {text: style for text, style in message.spans if style}


def test_a_score_is_styled_by_its_value():
    lines = ["Looking good! You have found 1 bull and 2 cows."]
    [message] = style_answer(lines, Score(1, 2), secret="4271")
    assert get_styled_parts(message) == {"1 bull": Style.BULLS, "2 cows": Style.COWS}
    assert str(message) == lines[0]


def test_a_guess_with_no_score_was_refused():
    [message] = style_answer(["All digits must be unique."], score=None, secret="4271")
    assert get_styled_parts(message) == {"All digits must be unique.": Style.REFUSAL}


def test_a_win_is_a_win_whatever_the_name():
    lines = ["Congratulations 2 bulls!", "You found it in 1 attempt."]
    first, second = style_answer(lines, Score(4, 0), secret="4271")
    assert get_styled_parts(first) == {"Congratulations 2 bulls!": Style.WIN}
    assert get_styled_parts(second) == {}


def test_the_secret_is_stressed_when_the_guesses_run_out():
    lines = ["Not bad! You got 1 bull.", "Out of guesses. The secret number was 4271."]
    _, last = style_answer(lines, Score(1, 0), secret="4271")
    assert get_styled_parts(last) == {"4271": Style.STRESSED}


def test_the_secret_is_stressed_after_giving_up():
    [message] = stress_secret(["The secret number was 4271."], "4271")
    assert get_styled_parts(message) == {"4271": Style.STRESSED}
