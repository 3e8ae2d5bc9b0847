from collections import Counter


def get_score(secret, guess):
    pairs = list(zip(secret, guess.strip()))
    if len(guess.strip()) != len(secret):
        raise ValueError("The guess must be as long as the secret.")
    misses = [pair for pair in pairs if pair[0] != pair[1]]
    cows = (Counter(a for a, _ in misses) & Counter(b for _, b in misses)).total()
    counts = {"bull": len(pairs) - len(misses), "cow": cows}
    words = [f"{n} {noun}{'s' * (n > 1)}" for noun, n in counts.items() if n]
    return (" and ".join(words) or "nothing") if misses else "You win!"
