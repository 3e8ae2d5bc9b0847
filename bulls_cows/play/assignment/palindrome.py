"""The palindrome checker."""

import unicodedata
from collections.abc import Callable

from bulls_cows.play.dialogue.is_yes import is_yes
from bulls_cows.remove_control_codes import remove_control_codes


def is_palindrome(text: str) -> bool:
    """Return whether the letters and digits read the same backwards.

    >>> is_palindrome("Never odd, or even!")
    True
    """
    letters = _get_letters(text)
    return letters == letters[::-1]


def _get_letters(text: str) -> list[str]:
    """Return the letters and digits in one case, each together with its accents."""
    pieces = [""]
    for char in unicodedata.normalize("NFC", text):
        if unicodedata.category(char).startswith("M"):
            pieces[-1] += char
        else:
            pieces.append(char)
    return [unicodedata.normalize("NFD", p.casefold()) for p in pieces if p[:1].isalnum()]


def check_palindromes(prompt: Callable[[str], str], output: Callable[[str], object]) -> None:
    """Check one text after another, until the user stops."""
    while True:
        text = remove_control_codes(prompt("Enter the string to evaluate for palindrome: "))
        if not _get_letters(text):
            output("Please enter at least one letter or digit.")
            continue
        output(f"{text} is a palindrome" if is_palindrome(text) else f"{text} is not a palindrome")
        if not is_yes(prompt("Do you want to try again (Y or N)? ")):
            break
        output("")
    output("Thanks for playing!")
