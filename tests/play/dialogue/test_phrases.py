from bulls_cows import Rules
from bulls_cows.play.dialogue.phrases import join_words, name_turns, suggest_option


def test_a_list_reads_as_english():
    assert join_words(["a"]) == "a"
    assert join_words(["a", "b"]) == "a and b"
    assert join_words(["a", "b", "c"]) == "a, b and c"


def test_turns_are_singular_or_plural():
    assert name_turns([2]) == "turn 2"
    assert name_turns([1, 3]) == "turns 1 and 3"


def test_the_options_that_would_allow_a_code_are_named():
    rules = Rules(digits="123456")
    assert suggest_option("1178", rules).endswith("add --digits 1-8 --repeats.")
    assert suggest_option("0123", Rules(), is_secret=True).endswith("add --leading-zero.")


def test_no_option_would_allow_a_letter():
    assert suggest_option("12a4", Rules(digits="123456")) == ""
