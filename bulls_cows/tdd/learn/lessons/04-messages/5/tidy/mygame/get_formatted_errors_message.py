SENTENCES = {
    "required": "Please enter a guess.",
    "number": "Please enter a valid number.",
    "size": "Must have 4 digits.",
    "unique": "All digits must be unique.",
}


def get_formatted_errors_message(errors: list[str]) -> str:
    return SENTENCES[errors[0]] if errors else ""
