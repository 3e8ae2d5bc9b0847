def get_bulls_count(secret, guess):
    return len([pair for pair in zip(secret, guess, strict=True) if pair[0] == pair[1]])
