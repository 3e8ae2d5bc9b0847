def is_secret_number_valid(guess: str) -> list[str]:
    return []
