"""The whole text has to match.
This version looks at the first and last letters only.
Try "test".
"""


def is_palindrome(text: str) -> bool:
    letters = [char for char in text.lower() if char.isalnum()]
    return letters[:1] == letters[-1:]
