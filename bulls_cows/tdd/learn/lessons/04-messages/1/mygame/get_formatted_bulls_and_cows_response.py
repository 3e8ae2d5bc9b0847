def get_formatted_bulls_and_cows_response(bulls: int, cows: int) -> str:
    return "Sorry, this was not a good guess I feel."
