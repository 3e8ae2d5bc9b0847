def get_bulls_count(secret: str, guess: str) -> int:
    return len(set(enumerate(secret)) & set(enumerate(guess)))


def get_cows_count(secret: str, guess: str) -> int:
    return len(set(secret) & set(guess)) - get_bulls_count(secret, guess)
