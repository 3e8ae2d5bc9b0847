def normalize_guess(text: str) -> str:
    text = text.strip(" ")
    kept = ""
    for place in range(len(text)):
        if not (
            0 < place < len(text) - 1
            and text[place] in " ,-"
            and text[place - 1].isdigit()
            and text[place + 1].isdigit()
        ):
            kept += text[place]
    return kept
