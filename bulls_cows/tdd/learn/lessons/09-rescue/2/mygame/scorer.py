def get_score(secret: str, guess: str) -> str:
    guess = guess.strip()
    if len(guess) != len(secret):
        raise ValueError("The guess must be as long as the secret.")
    if guess == secret:
        return "You win!"
    return describe(count_bulls(secret, guess), count_cows(secret, guess))


def count_bulls(secret: str, guess: str) -> int:
    return sum(right == digit for right, digit in zip(secret, guess))


def count_cows(secret: str, guess: str) -> int:
    shared = sum(digit in secret for digit in guess)
    return shared - count_bulls(secret, guess)


def describe(bulls: int, cows: int) -> str:
    if bulls and cows:
        return f"{pluralize(bulls, 'bull')} and {pluralize(cows, 'cow')}"
    if bulls:
        return pluralize(bulls, "bull")
    if cows:
        return pluralize(cows, "cow")
    return "nothing"


def pluralize(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"
