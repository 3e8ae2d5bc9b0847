def get_formatted_bulls_and_cows_response(bulls: int, cows: int) -> str:
    counts = {"bull": bulls, "cow": cows}
    found = " and ".join(f"{n} {noun}{'s' * (n != 1)}" for noun, n in counts.items() if n)
    if not found:
        return "Sorry, this was not a good guess I feel."
    if bulls and cows:
        return f"Looking good! You have found {found}."
    return f"{'Not bad' if bulls else 'Getting there'}! You got {found}."
