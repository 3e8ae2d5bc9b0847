def get_bulls_count(secret: str, guess: str) -> int:
    return 0


def get_cows_count(secret: str, guess: str) -> int:
    return -1  # Not written yet.
