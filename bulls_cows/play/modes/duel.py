"""The pencil game: each side picks a secret, and they guess in turn."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import NamedTuple

from bulls_cows.game import Game
from bulls_cows.play.coach.coach import Coach
from bulls_cows.play.dialogue.answers import describe_blank, stress_secret, style_answer
from bulls_cows.play.dialogue.board import get_board
from bulls_cows.play.dialogue.commands import Command, find_command, leave
from bulls_cows.play.dialogue.instructions import get_help, get_intro
from bulls_cows.play.dialogue.questions import GOODBYE, ask_to_play_again, has_offered_command
from bulls_cows.play.modes.players import Person, Player
from bulls_cows.pluralize import pluralize
from bulls_cows.round import Round
from bulls_cows.rules import Rules
from bulls_cows.terminal.screen import Screen, Table

ABSENT = {"hint": "A duel has no hints: they would be unfair to the other side."}


class Side(NamedTuple):
    player: Player
    game: Game  # The player's search for the other's secret.


class DuelResult(NamedTuple):
    turns: int
    winner: Player | None


class Duel:
    """Lets two players guess each other's secret in turn, round after round."""

    def __init__(
        self, screen: Screen, rules: Rules, players: Sequence[Player], max_guesses: int | None
    ) -> None:
        self.screen = screen
        self.rules = rules
        self.players = players
        self.max_guesses = max_guesses
        self.coach = Coach(screen)
        self.sides: list[Side] = []
        self.results: list[DuelResult] = []
        self.commands = [
            Command("board", "show the round so far", self._show_boards),
            Command("review", "see each guess graded, after the round", self._review),
            Command("why", "", self._explain),
            Command("help", "see the rules and these words", self._show_help),
            Command("quit", "give up, see the secret and leave", leave),
        ]

    def play_rounds(self) -> None:
        self.screen.say("A duel: each side picks a secret, and the first to find the other's wins.")
        self.screen.say(get_intro(self.rules, self.max_guesses, "Your secret"))
        try:
            self._play_round()
            while self._wants_more():
                self._play_round()
        finally:
            self._show_totals()
        self.screen.say(GOODBYE)

    def _wants_more(self) -> bool:
        rounds = [side.game.round for side in self._get_people()]
        if self._someone_quit():
            for round_ in rounds:
                self.coach.offer_review(round_)
            return False
        if rounds:
            self.coach.mention_review(self.rules)
        return ask_to_play_again(self.screen, self.commands, ABSENT)

    def _play_round(self) -> None:
        self.sides = self._pick_secrets()
        first, second = self.sides
        while first.game.is_game_on and second.game.is_game_on:
            self._take_turn(first)
            if self._someone_quit():
                break
            if first.game.won:
                self.screen.say(f"{second.player.name} has one last turn, for a draw.")
            self._take_turn(second)
            self._show_boards()
            self._count_down(first.game)
        winner = _find_winner(first, second)
        self.results.append(DuelResult(first.game.attempts, winner))
        self.screen.say(f"{winner.name} wins!" if winner else "It is a draw.")
        self.screen.say(
            f"{first.player.name} had {second.game.secret_number}, "
            f"and {second.player.name} had {first.game.secret_number}."
        )

    def _pick_secrets(self) -> list[Side]:
        first, second = self.players
        commands = [command for command in self.commands if command.name in ("help", "quit")]
        firsts_secret = first.pick_secret(commands)
        seconds_secret = second.pick_secret(commands)
        if second.name == first.name:
            second.name += " 2"
        return [self._get_side(first, seconds_secret), self._get_side(second, firsts_secret)]

    def _get_side(self, player: Player, secret: str) -> Side:
        game = Game(
            rules=self.rules, name=player.name, secret_number=secret, max_guesses=self.max_guesses
        )
        return Side(player, game)

    def _take_turn(self, side: Side) -> None:
        """Ask until the player makes a guess that counts, or quits."""
        player, game = side
        attempts = game.attempts
        while game.is_game_on and game.attempts == attempts:
            line = player.guess("Take a guess ", game.round.turns)
            if line.word == "quit":
                self._give_up(side)
            elif command := find_command(line, self.commands):
                command.action()
            elif not has_offered_command(self.screen, line.word, self.commands, ABSENT):
                self._answer(side, line.normalized)

    def _give_up(self, side: Side) -> None:
        for message in stress_secret(side.game.give_up(), side.game.secret_number):
            side.player.hear(message)

    def _answer(self, side: Side, guess: str) -> None:
        player, game = side
        lines = game.take_guess(guess)
        score = game.round.get_score(guess) if game.round.has_tried(guess) else None
        messages = style_answer(lines, score, game.secret_number)
        if score and self.screen.is_terminal:
            messages += describe_blank(game.round, guess)
        for message in messages:
            player.hear(message)

    def _count_down(self, game: Game) -> None:
        if self.screen.is_terminal and self.max_guesses and not self._is_over():
            self.screen.say(f"{pluralize(self.max_guesses - game.attempts, 'attempt')} left.")

    def _review(self) -> None:
        self._look_back(self.coach.review)

    def _explain(self) -> None:
        self._look_back(self.coach.explain_review)

    def _look_back(self, show: Callable[[Round], None]) -> None:
        if not self._is_over():
            self.screen.say("That comes after the round: a duel has no help.")
            return
        for player, game in self._get_people():
            self.screen.say(f"{player.name}'s guesses:")
            ended = copy(game.round)
            ended.give_up()  # For the loser, too, it is over.
            show(ended)

    def _get_people(self) -> list[Side]:
        return [side for side in self.sides if isinstance(side.player, Person)]

    def _is_over(self) -> bool:
        """A first player's win leaves the second a last turn."""
        first, second = (side.game for side in self.sides)
        is_level = first.attempts == second.attempts
        return is_level and not (first.is_game_on and second.is_game_on)

    def _someone_quit(self) -> bool:
        return any(side.game.round.given_up for side in self.sides)

    def _show_boards(self) -> None:
        self.screen.show(*(get_board(game.round.turns, player.name) for player, game in self.sides))

    def _show_help(self) -> None:
        self.screen.say(get_help(self.rules, self.commands))

    def _show_totals(self) -> None:
        if not self.results:
            return
        rows = [
            (number, turns, f"{winner.name} won" if winner else "draw")
            for number, (turns, winner) in enumerate(self.results, 1)
        ]
        winners = [result.winner for result in self.results]
        wins = ", ".join(f"{player.name} won {winners.count(player)}" for player in self.players)
        self.screen.say("")
        self.screen.show(Table(("Round", "Turns", "Result"), rows))
        self.screen.say(f"{wins}, with {pluralize(winners.count(None), 'draw')}.")


def _find_winner(first: Side, second: Side) -> Player | None:
    for side, opponent in ((first, second), (second, first)):
        if opponent.game.round.given_up or (side.game.won and not opponent.game.won):
            return side.player
    return None
