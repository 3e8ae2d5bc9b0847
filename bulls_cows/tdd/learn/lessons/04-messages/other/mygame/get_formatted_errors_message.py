def get_formatted_errors_message(errors: list[str]) -> str:
    message = ""
    if "required" in errors:
        message += "Please enter a guess. "
    if "number" in errors:
        message += "Please enter a valid number. "
    if "size" in errors:
        message += "Must have 4 digits. "
    if "unique" in errors:
        message += "All digits must be unique. "
    return message.strip()
