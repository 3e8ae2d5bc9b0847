import pytest
from hypothesis import given
from hypothesis import strategies as st

from bulls_cows.play.assignment.palindrome import check_palindromes, is_palindrome
from tests.examples import AWKWARD_NAMES
from tests.fakes import ScriptedPrompt


@pytest.mark.parametrize(
    "text",
    [
        "Kayak",
        "Was it a rat I saw?",
        "12 21",
        "été",
        "e\u0301t\xe9",
        "q\u0301aq\u0301",
        "कनक",
        "aa❤️",
    ],
)
def test_case_spaces_punctuation_and_the_form_of_an_accent_are_ignored(text):
    assert is_palindrome(text)


@pytest.mark.parametrize("text", ["evil", "12", "ete\u0301", "q\u0301aq", "कनका"])
def test_letters_digits_and_accents_all_count(text):
    assert not is_palindrome(text)


def said_in_reply_to(*answers):
    said = []
    check_palindromes(ScriptedPrompt(*answers), said.append)
    return said


def test_quit_is_just_a_word():
    assert said_in_reply_to("quit", "N") == ["quit is not a palindrome", "Thanks for playing!"]


def test_text_with_no_letter_or_digit_is_asked_for_again():
    said = said_in_reply_to("?!", "a", "N")
    assert said[:2] == ["Please enter at least one letter or digit.", "a is a palindrome"]


@pytest.mark.parametrize("text", AWKWARD_NAMES[:-1])
def test_text_is_printed_as_typed_but_for_control_codes(text):
    assert said_in_reply_to(f"\x1b[2J{text}", "N")[0].startswith(f"{text} is ")


@given(st.text())
def test_no_text_crashes_the_prompt(text):
    assert said_in_reply_to(text, "a", "N")[-1] == "Thanks for playing!"
