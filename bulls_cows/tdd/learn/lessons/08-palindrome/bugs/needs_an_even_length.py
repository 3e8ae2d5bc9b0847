"""A palindrome may have one letter alone in the middle.
This version compares two halves, and gives that letter to one of them.
Try "kayak".
"""


def is_palindrome(text: str) -> bool:
    letters = [char for char in text.lower() if char.isalnum()]
    middle = len(letters) // 2
    return letters[:middle] == letters[middle:][::-1]
