def is_palindrome(text: str) -> bool:
    return False  # Not written yet.
