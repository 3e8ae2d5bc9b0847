def get_formatted_bulls_and_cows_response(bulls: int, cows: int) -> str:
    if bulls == 1:
        return "Not bad! You got 1 bull."
    if bulls:
        return f"Not bad! You got {bulls} bulls."
    if cows == 1:
        return "Getting there! You got 1 cow."
    if cows:
        return f"Getting there! You got {cows} cows."
    return "Sorry, this was not a good guess I feel."
