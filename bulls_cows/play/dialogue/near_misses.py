"""Guess which command a player meant. This is for a terminal: in a pipe, nobody reads the offer."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from bulls_cows.play.dialogue.commands import Command
from bulls_cows.terminal.messages import Message, join_messages, stressed
from bulls_cows.terminal.program import COMMANDS, get_program

SYNONYMS = {
    "quit": ("q", ":q", "exit", "give up", "giveup", "i give up", "stop", "bye", "resign"),
    "help": ("?", "h", "rules"),
    "hint": ("h", "clue", "tip"),
    "board": ("b", "history", "guesses"),
    "review": ("r",),
    "why": ("explain", "how"),
}


def offer_command(
    word: str, commands: Sequence[Command], absent: Mapping[str, str] = {}
) -> Message | None:
    """`absent` has the commands that are not to be had here, each with the reason."""
    text = " ".join(word.split())
    if not text or any(char.isdecimal() for char in text):
        return None

    names = [*(command.name for command in commands), *absent]
    if text in COMMANDS and text not in (*names, "play"):
        return Message(
            stressed(text),
            f" is a command of its own. Leave with Ctrl-C, and run:\n{get_program()} {text}",
        )
    meant = [name for name in names if text in SYNONYMS.get(name, ())]
    meant = meant or get_close_matches(text, names, n=1, cutoff=0.7)
    on_offer = [command for command in commands if command.name in meant]
    if not on_offer:
        return Message(absent[meant[0]]) if meant else None
    offered = join_messages(" or ", [stressed(command.name) for command in on_offer])
    question = Message("Did you mean ", offered, "?")
    if len(on_offer) == 1 and on_offer[0].meaning:
        return Message(question, f" Type it to {on_offer[0].meaning}.")
    return question
