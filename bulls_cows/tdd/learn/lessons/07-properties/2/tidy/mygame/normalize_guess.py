def is_separator(text: str, place: int) -> bool:
    if place == 0 or place == len(text) - 1:
        return False
    return text[place] in " ,-" and text[place - 1].isdigit() and text[place + 1].isdigit()


def normalize_guess(text: str) -> str:
    text = text.strip(" ")
    kept = ""
    for place in range(len(text)):
        if not is_separator(text, place):
            kept += text[place]
    return kept
