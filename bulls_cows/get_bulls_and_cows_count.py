"""Score a guess against the secret."""

from bulls_cows.rules import Score


def get_bulls_count(secret: str, guess: str) -> int:
    """Count the right digits in the right place.

    >>> get_bulls_count("4271", "1234")
    1
    """
    if len(secret) != len(guess):
        raise ValueError(f"The secret has {len(secret)} digits but the guess has {len(guess)}.")
    return sum(digit == guess[place] for place, digit in enumerate(secret))


def get_cows_count(secret: str, guess: str) -> int:
    """Count the right digits in another place.

    >>> get_cows_count("4271", "1234")
    2
    """
    # A repeated digit is only shared as often as both sides have it.
    shared = sum(min(secret.count(digit), guess.count(digit)) for digit in set(guess))
    return shared - get_bulls_count(secret, guess)


def get_bulls_and_cows_count(secret: str, guess: str) -> Score:
    """Count both.

    >>> get_bulls_and_cows_count("4271", "1234")
    Score(bulls=1, cows=2)
    """
    return Score(get_bulls_count(secret, guess), get_cows_count(secret, guess))
