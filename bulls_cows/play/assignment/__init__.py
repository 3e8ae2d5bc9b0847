"""Two classroom programs, word for word: the three-digit game and a palindrome checker."""
