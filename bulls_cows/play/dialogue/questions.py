"""Questions at which the player may type a command, such as help, in place of an answer."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from bulls_cows.play.dialogue.commands import Command, TypedLine, find_command, read_line
from bulls_cows.play.dialogue.is_yes import YES
from bulls_cows.play.dialogue.near_misses import offer_command
from bulls_cows.rules import Rules
from bulls_cows.terminal.screen import Screen

GOODBYE = "Thanks for playing! Goodbye."


class Introduction(NamedTuple):
    name: str
    code: str = ""  # What was typed too early.


def ask(prompt: Callable[[str], str], question: str, commands: Sequence[Command]) -> TypedLine:
    """Return the first answer that is not one of the commands."""
    while True:
        line = read_line(prompt, question)
        command = find_command(line, commands)
        if command is None:
            return line
        command.action()


def ask_for_code(
    screen: Screen, question: str, commands: Sequence[Command], *, unseen: bool = False
) -> str:
    """Return the answer, normalized. A near miss of a command is not taken for one."""
    while True:
        line = ask(screen.prompt_unseen if unseen else screen.prompt, question, commands)
        if not has_offered_command(screen, line.word, commands):
            return line.normalized


def has_offered_command(
    screen: Screen, word: str, commands: Sequence[Command], absent: Mapping[str, str] = {}
) -> bool:
    if not screen.is_terminal or any(command.name == word for command in commands):
        return False
    offer = offer_command(word, commands, absent)
    if offer:
        screen.say(offer)
    return offer is not None


def ask_yes_or_no(
    screen: Screen, question: str, commands: Sequence[Command], absent: Mapping[str, str] = {}
) -> bool:
    """In a pipe, all but a yes is a no, so that the questions keep their order."""
    while True:
        word = ask(screen.prompt, question, commands).word
        if word in (*YES, "n", "no") or not screen.is_terminal:
            return word in YES
        if not has_offered_command(screen, word, commands, absent):
            screen.say("Please type y or n.")


def ask_to_play_again(
    screen: Screen, commands: Sequence[Command], absent: Mapping[str, str] = {}
) -> bool:
    again = ask_yes_or_no(screen, "Play again? (y/n) ", commands, absent)
    if again:
        screen.say("")
    return again


def ask_name(
    screen: Screen, question: str, commands: Sequence[Command], rules: Rules, meant: str = "a guess"
) -> Introduction:
    code = ""
    while True:
        line = ask(screen.prompt, question, commands)
        digits = line.normalized
        is_code = screen.is_terminal and digits.isdecimal() and len(digits) == rules.length
        if not is_code or not ask_yes_or_no(screen, f"Was {digits} {meant}? (y/n) ", commands):
            return Introduction(line.text, code)
        code = digits
        screen.say("First your name, or just Enter.")
