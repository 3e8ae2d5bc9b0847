"""The rules and the help text, in words."""

from collections.abc import Sequence

from bulls_cows.play.dialogue.commands import Command, list_commands
from bulls_cows.pluralize import pluralize
from bulls_cows.rules import Rules
from bulls_cows.terminal.messages import Message, Style, stressed

SCORING = Message(
    Message("A bull", style=Style.BULLS),
    " is a right digit in the right place; ",
    Message("a cow", style=Style.COWS),
    " is one in another place.",
)
TYPE_HELP = Message("Type ", stressed("help"), " for more.")


def describe_rules(rules: Rules) -> str:
    lowest = rules.digits[0]
    highest = rules.digits[-1]
    may_not_lead = lowest == "0" and not rules.leading_zero
    if rules.length == 1:
        return f"1 digit from {'1' if may_not_lead else lowest} to {highest}"
    if rules.repeats:
        words = f"{rules.length} digits from {lowest} to {highest}, repeats allowed"
    else:
        words = f"{rules.length} different digits from {lowest} to {highest}"
    return f"{words}, not starting with 0" if may_not_lead else words


def get_intro(rules: Rules, max_guesses: int | None, task: str = "Guess my number") -> Message:
    limit = f"You have {pluralize(max_guesses, 'attempt')}. " if max_guesses else ""
    return Message(f"{task}: {describe_rules(rules)}.\n", SCORING, f"\n{limit}", TYPE_HELP)


def get_help(rules: Rules, commands: Sequence[Command]) -> Message:
    return Message(
        f"The secret has {describe_rules(rules)}.\n",
        SCORING,
        "\nA guess that is refused, or that you made before, costs no attempt.",
        f"\nYou can also type:\n{list_commands(commands)}",
    )
