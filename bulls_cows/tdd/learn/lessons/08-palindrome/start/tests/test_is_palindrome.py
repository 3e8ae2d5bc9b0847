from mygame.is_palindrome import is_palindrome

# Write your tests below.
