"""The winner is congratulated by name.
This game asks for the name, but has forgotten it by the end.
Win as "Jane", and look for "Congratulations Jane!".
"""

from mygame.game import Game as Correct


class Game(Correct):
    def play(self) -> None:
        self.name = "Stranger"
        super().play()
