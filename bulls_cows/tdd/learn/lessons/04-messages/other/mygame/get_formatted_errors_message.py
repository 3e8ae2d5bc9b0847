ERRORS = ["required", "number", "size", "unique"]
MESSAGES = [
    "Please enter a guess.",
    "Please enter a valid number.",
    "Must have 4 digits.",
    "All digits must be unique.",
]


def get_formatted_errors_message(errors: list[str]) -> str:
    places = {ERRORS.index(error) for error in errors}
    return " ".join(message for place, message in enumerate(MESSAGES) if place in places)
