def get_bulls_count(secret: str, guess: str) -> int:
    count = 0
    for secret_digit, guess_digit in zip(secret, guess):
        if secret_digit == guess_digit:
            count += 1
    return count


def get_cows_count(secret: str, guess: str) -> int:
    count = sum(digit in secret for digit in guess)
    for secret_digit, guess_digit in zip(secret, guess):
        if secret_digit == guess_digit:
            count -= 1
    return count
