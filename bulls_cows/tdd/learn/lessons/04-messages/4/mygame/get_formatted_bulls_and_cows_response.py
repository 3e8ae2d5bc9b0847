def pluralize(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def get_formatted_bulls_and_cows_response(bulls: int, cows: int) -> str:
    if bulls and cows:
        return (
            f"Looking good! You have found {pluralize(bulls, 'bull')} and {pluralize(cows, 'cow')}."
        )
    if bulls:
        return f"Not bad! You got {pluralize(bulls, 'bull')}."
    if cows:
        return f"Getting there! You got {pluralize(cows, 'cow')}."
    return "Sorry, this was not a good guess I feel."
