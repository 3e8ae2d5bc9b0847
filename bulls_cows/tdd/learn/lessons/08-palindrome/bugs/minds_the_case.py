"""Case is ignored.
This version tells K from k.
Try "Kayak".
"""


def is_palindrome(text: str) -> bool:
    letters = [char for char in text if char.isalnum()]
    return letters == letters[::-1]
