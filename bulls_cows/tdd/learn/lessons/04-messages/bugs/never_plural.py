"""More than one of anything has an s.
This version never adds it.
Check the whole sentence for 2 bulls and 0 cows.
"""


def pluralize(count: int, noun: str) -> str:
    return f"{count} {noun}"
