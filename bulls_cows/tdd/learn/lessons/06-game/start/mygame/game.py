from collections.abc import Callable


class Game:
    def __init__(self, prompt: Callable, output: Callable, secret_number: str = "") -> None:
        self.prompt = prompt
        self.output = output
        self.secret_number = secret_number
        self.attempts = 0
        self.name = ""  # Not written yet.

    def play(self) -> None:
        pass  # Not written yet.
