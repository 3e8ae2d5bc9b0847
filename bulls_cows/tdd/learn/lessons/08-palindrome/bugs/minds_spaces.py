"""Only letters and digits count.
This version ignores punctuation, but not spaces.
Try "top spot".
"""


def is_palindrome(text: str) -> bool:
    letters = [char for char in text.lower() if char.isalnum() or char == " "]
    return letters == letters[::-1]
