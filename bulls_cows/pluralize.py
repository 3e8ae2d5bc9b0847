"""Put a count in front of a noun."""


def pluralize(count: int, noun: str) -> str:
    """Return the count and the noun, with an s unless there is just one.

    >>> pluralize(2, "bull")
    '2 bulls'
    """
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
