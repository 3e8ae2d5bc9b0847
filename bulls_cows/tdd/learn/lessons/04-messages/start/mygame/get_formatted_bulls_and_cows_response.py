def get_formatted_bulls_and_cows_response(bulls: int, cows: int) -> str:
    return ""  # Not written yet.
