def normalize_guess(text: str) -> str:
    text = text.strip(" ")
    for place in range(1, len(text) - 1):
        if text[place] in " ,-" and text[place - 1].isdigit() and text[place + 1].isdigit():
            return text[:place] + text[place + 1 :]
    return text
