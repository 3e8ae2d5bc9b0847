import re


def normalize_guess(text: str) -> str:
    pieces = re.split(r"(\d+)", text.strip())
    between_digits = range(2, len(pieces) - 1, 2)
    return "".join(
        piece
        for index, piece in enumerate(pieces)
        if index not in between_digits or piece.strip(" ,-")
    )
