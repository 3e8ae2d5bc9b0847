def get_bulls_count(secret: str, guess: str) -> int:
    return sum(secret[place] == guess[place] for place in range(4))


def get_cows_count(secret: str, guess: str) -> int:
    return sum(digit in secret for digit in guess)
