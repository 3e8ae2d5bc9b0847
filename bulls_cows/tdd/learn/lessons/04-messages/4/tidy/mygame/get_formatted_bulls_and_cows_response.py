def pluralize(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def get_formatted_bulls_and_cows_response(bulls: int, cows: int) -> str:
    bull_words = pluralize(bulls, "bull")
    cow_words = pluralize(cows, "cow")
    if bulls and cows:
        return f"Looking good! You have found {bull_words} and {cow_words}."
    if bulls:
        return f"Not bad! You got {bull_words}."
    if cows:
        return f"Getting there! You got {cow_words}."
    return "Sorry, this was not a good guess I feel."
