def is_palindrome(text: str) -> bool:
    letters = "".join(filter(str.isalnum, text)).casefold()
    return all(letters[place] == letters[-1 - place] for place in range(len(letters) // 2))
