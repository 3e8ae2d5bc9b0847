"""What a player can type in place of an answer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from bulls_cows.normalize_guess import normalize_guess


class QuitError(Exception):
    """The player typed quit."""


class TypedLine(NamedTuple):
    """A line that the player has entered, both as it was typed and normalized."""

    text: str  # As it was typed, which is how a name or a score is read.
    normalized: str

    @property
    def word(self) -> str:
        return self.normalized.lower()


class Command(NamedTuple):
    name: str
    meaning: str  # For the help, which leaves out a command that has none.
    action: Callable[..., object]
    takes: str = ""  # What follows the command, such as CODE. The action is then given that text.


def read_line(prompt: Callable[[str], str], question: str) -> TypedLine:
    """Every line that a mode reads is normalized here, once."""
    text = prompt(question)
    return TypedLine(text, normalize_guess(text))


def leave() -> NoReturn:
    raise QuitError


def find_command(line: TypedLine, commands: Sequence[Command]) -> Command | None:
    return next((command for command in commands if command.name == line.word), None)


def list_commands(commands: Sequence[Command]) -> str:
    usages = {
        f"{command.name} {command.takes}".strip(): command.meaning
        for command in commands
        if command.meaning
    }
    width = max(6, *map(len, usages))
    return "\n".join(f"  {usage:{width}}  {meaning}" for usage, meaning in usages.items())
