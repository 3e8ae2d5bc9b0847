"""The pencil game: each side picks a secret, and they guess in turn."""

from collections.abc import Callable, Sequence

from bulls_cows.game import Game
from bulls_cows.modes.board import get_board
from bulls_cows.modes.instructions import get_help, get_intro
from bulls_cows.modes.players import Player
from bulls_cows.modes.questions import ask_to_play_again
from bulls_cows.modes.screen import Screen, Table
from bulls_cows.pluralize import pluralize
from bulls_cows.round import Round
from bulls_cows.rules import Rules


class Duel:
    def __init__(
        self, screen: Screen, rules: Rules, players: Sequence[Player], max_guesses: int | None
    ) -> None:
        self.screen, self.rules, self.max_guesses = screen, rules, max_guesses
        self.players = players
        self.rounds: list[Round] = []  # Those in play: each player's search for the other's secret.
        self.results: list[tuple[int, Player | None]] = []  # The turns taken, and the winner.
        self.commands: dict[str, Callable[..., None]] = {
            "board": lambda *_: self._show_boards(),
            "help": lambda *_: screen.say(get_help(rules, ["board"])),
        }

    def play_rounds(self) -> None:
        self.screen.say("A duel: each side picks a secret, and the first to find the other's wins.")
        self.screen.say(get_intro(self.rules, self.max_guesses, "Your secret"))
        try:
            self._play_round()
            while not self._someone_quit() and ask_to_play_again(self.screen, self.commands):
                self._play_round()
        finally:
            self._show_totals()

    def _play_round(self) -> None:
        first, second = self.players
        secrets = [player.pick_secret() for player in self.players]
        if second.name == first.name:
            second.name += " 2"
        self.rounds = [Round(secret, self.rules, self.max_guesses) for secret in reversed(secrets)]
        games = list(map(self._get_game, self.players, self.rounds))
        while all(game.is_game_on for game in games):
            games[0]._take_turn()
            if self._someone_quit():
                break
            if games[0].won:
                self.screen.say(f"{second.name} has one last turn, for a draw.")
            games[1]._take_turn()
            self._show_boards()
        winner = self._get_winner()
        self.results.append((games[0].attempts, winner))
        self.screen.say(f"{winner.name} wins!" if winner else "It is a draw.")
        self.screen.say(f"{first.name} had {secrets[0]}, and {second.name} had {secrets[1]}.")

    def _get_game(self, player: Player, round_: Round) -> Game:
        return Game(
            lambda question: player.guess(question, round_.turns),
            player.hear,
            name=player.name,
            _round=round_,
            _commands=self.commands,
        )

    def _someone_quit(self) -> bool:
        return any(round_.given_up for round_ in self.rounds)

    def _get_winner(self) -> Player | None:
        first, second = (round_.won - round_.given_up for round_ in self.rounds)
        return None if first == second else self.players[second > first]

    def _show_boards(self) -> None:
        sides = zip(self.players, self.rounds, strict=True)
        self.screen.show(*(get_board(round_.turns, player.name) for player, round_ in sides))

    def _show_totals(self) -> None:
        if not self.results:
            return
        rows = [
            (number, turns, f"{winner.name} won" if winner else "draw")
            for number, (turns, winner) in enumerate(self.results, 1)
        ]
        winners = [winner for _, winner in self.results]
        wins = ", ".join(f"{player.name} won {winners.count(player)}" for player in self.players)
        self.screen.say("")
        self.screen.show(Table(("Round", "Turns", "Result"), rows))
        self.screen.say(f"{wins}, with {pluralize(winners.count(None), 'draw')}.")
