"""Questions asked outside a round. At each of them the player may type a command, or quit."""

from collections.abc import Callable, Mapping

from bulls_cows.is_yes import is_yes
from bulls_cows.modes.screen import Screen
from bulls_cows.normalize_guess import normalize_guess

Commands = Mapping[str, Callable[[], object]]


class QuitError(Exception):
    """The player typed quit."""


def ask(prompt: Callable[[str], str], question: str, commands: Commands) -> str:
    """Return the first answer that is not a command."""
    while True:
        answer = prompt(question)
        word = normalize_guess(answer).lower()
        if word == "quit":
            raise QuitError
        if word not in commands:
            return answer
        commands[word]()


def ask_to_play_again(screen: Screen, commands: Commands) -> bool:
    again = is_yes(ask(screen.ask, "Play again? (y/n) ", commands))
    if again:
        screen.say("")
    return again
