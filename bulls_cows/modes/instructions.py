"""The rules and the help text, in words."""

from collections.abc import Iterable

from bulls_cows.pluralize import pluralize
from bulls_cows.rules import Rules

SCORING = "A bull is a right digit in the right place; a cow is one in another place."
COMMANDS = {
    "board": "show the round so far",
    "hint": "get a little help, and more each time you ask",
    "review": "after a round, see what each guess achieved",
    "help": "show this",
    "quit": "give up, see the secret and leave",
}


def describe_rules(rules: Rules) -> str:
    lowest, highest = rules.digits[0], rules.digits[-1]
    may_not_lead = lowest == "0" and not rules.leading_zero
    if rules.length == 1:
        return f"1 digit from {'1' if may_not_lead else lowest} to {highest}"
    if rules.repeats:
        words = f"{rules.length} digits from {lowest} to {highest}, repeats allowed"
    else:
        words = f"{rules.length} different digits from {lowest} to {highest}"
    return f"{words}, not starting with 0" if may_not_lead else words


def get_intro(rules: Rules, max_guesses: int | None, task: str = "Guess my number") -> str:
    limit = f"You have {pluralize(max_guesses, 'attempt')}. " if max_guesses else ""
    return f"{task}: {describe_rules(rules)}.\n{SCORING}\n{limit}Type help for more."


def get_help(rules: Rules, commands: Iterable[str]) -> str:
    offered = {*commands, "help", "quit"}
    return "\n".join(
        [
            f"The secret has {describe_rules(rules)}.",
            SCORING,
            "A guess that is refused, or that you made before, costs no attempt.",
            "You can also type:",
            *(f"  {word:8}{meaning}" for word, meaning in COMMANDS.items() if word in offered),
        ]
    )
