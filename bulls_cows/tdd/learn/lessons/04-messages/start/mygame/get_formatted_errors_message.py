def get_formatted_errors_message(errors: list[str]) -> str:
    return ""  # Not written yet.
