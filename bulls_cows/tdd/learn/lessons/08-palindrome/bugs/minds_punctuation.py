"""Only letters and digits count.
This version ignores spaces, but not punctuation.
Try "Wow!".
"""


def is_palindrome(text: str) -> bool:
    letters = text.lower().replace(" ", "")
    return letters == letters[::-1]
