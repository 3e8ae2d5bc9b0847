def get_formatted_errors_message(errors: list[str]) -> str:
    if "required" in errors:
        return "Please enter a guess."
    if "number" in errors:
        return "Please enter a valid number."
    if "size" in errors:
        return "Must have 4 digits."
    return "All digits must be unique."
