def get_bulls_count(secret: str, guess: str) -> int:
    count = 0
    for place in range(4):
        if secret[place] == guess[place]:
            count += 1
    return count


def get_cows_count(secret: str, guess: str) -> int:
    return -1  # Not written yet.
