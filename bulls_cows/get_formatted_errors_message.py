"""Put the validator's errors into words."""

from collections.abc import Collection

from bulls_cows.pluralize import pluralize
from bulls_cows.rules import Rules


def get_formatted_errors_message(errors: Collection[str], rules: Rules = Rules()) -> str:
    """Return one sentence for each error, always in the same order.

    >>> get_formatted_errors_message(["number", "size"])
    'Please enter a valid number. Must have 4 digits.'
    """
    sentences = {
        "required": "Please enter a guess.",
        "number": "Please enter a valid number.",
        "size": f"Must have {pluralize(rules.length, 'digit')}.",
        "unique": "All digits must be unique.",
        "range": f"Use only the digits {rules.digits[0]} to {rules.digits[-1]}.",
    }
    return " ".join(sentence for error, sentence in sentences.items() if error in errors)
