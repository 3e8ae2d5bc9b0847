"""Turns that no secret fits may come from a game with other rules."""

from collections.abc import Sequence
from dataclasses import replace

from bulls_cows.play.dialogue.phrases import join_words, write_rule_options
from bulls_cows.rules import DIGITS, Rules, Turn
from bulls_cows.solver.codes import get_code_space
from bulls_cows.solver.limit import MAX_CODES, count_secrets


def suggest_other_rules(rules: Rules, turns: Sequence[Turn]) -> str:
    """Name each option that is enough to make the turns fit. Return "" if none is."""
    wider = (
        replace(rules, leading_zero=True),
        replace(rules, repeats=True),
        replace(rules, digits=DIGITS),
    )
    options = [
        write_rule_options(other, rules)
        for other in wider
        if count_secrets(rules) < count_secrets(other) <= MAX_CODES
        if get_code_space(other).narrow(turns)
    ]
    if not options:
        return ""
    return f"A secret would fit with {join_words(options, 'or')}: add that if your game allows it."
