def is_palindrome(text: str) -> bool:
    letters = [char for char in text.lower() if char.isalnum()]
    return letters == letters[::-1]
