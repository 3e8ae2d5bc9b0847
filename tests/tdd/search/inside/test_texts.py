import pytest

from bulls_cows.tdd.search.inside.texts import Texts, find_words

QUESTIONS = ["What is 5?", "What is 1 plus 2?"]
SUMS = ["1", "1,2", "1,2,3"]


def learn(own, constants=()):
    return Texts(own, set(constants), find_words([own, list(constants)]))


@pytest.mark.parametrize(
    ("text", "is_scrambled"),
    [
        ("What is 7 minus 3?", False),
        ("What is 1 unknown 2?", False),
        ("", False),
        ("What islus", True),
        ("?!", True),
        ("What is?What is 5?", True),
        ("What is 1 plus 2 plus 1 plus 2 What is 1 plus 2?", True),
    ],
)
def test_prose_is_scrambled_by_a_new_word_a_stray_sign_or_a_splice(text, is_scrambled):
    assert learn(QUESTIONS, ["minus"]).is_scrambled(text) is is_scrambled


def test_a_text_of_the_codes_own_is_never_scrambled():
    name = "Backstage passes to a concert, valid on one day?Yes"

    assert not learn(QUESTIONS, [name]).is_scrambled([name])


def test_where_the_tests_give_no_prose_any_letters_will_do():
    assert not learn(["XIV", "IX"]).is_scrambled("MCMIV")


@pytest.mark.parametrize(
    ("text", "is_misplaced"), [("4,5,6,7", False), ("1\n2", False), ("1,,2", True), ("1,", True)]
)
def test_a_sign_that_the_tests_use_must_stand_as_it_does_there(text, is_misplaced):
    assert learn(SUMS).misplaces_a_sign(text) is is_misplaced


@pytest.mark.parametrize(
    ("text", "is_new"),
    [("Who is 9?", False), ("unknown", False), (" ", False), ("What is?", True), ("....2", True)],
)
def test_a_sentence_is_new_if_more_than_its_words_and_numbers_differ(text, is_new):
    assert learn(QUESTIONS).is_a_new_sentence(text) is is_new
