def is_palindrome(text: str) -> bool:
    return True
