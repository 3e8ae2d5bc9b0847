"""The main game: one player guesses, round after round."""

from collections.abc import Iterator

from bulls_cows.game import Game
from bulls_cows.play.coach.coach import Coach
from bulls_cows.play.dialogue.answers import add_row, describe_blank, stress_secret, style_answer
from bulls_cows.play.dialogue.board import show_attempts_left
from bulls_cows.play.dialogue.commands import Command, TypedLine, find_command, leave, read_line
from bulls_cows.play.dialogue.instructions import get_help, get_intro
from bulls_cows.play.dialogue.questions import ask_name, ask_to_play_again, has_offered_command
from bulls_cows.play.history.autosave import Autosave
from bulls_cows.play.history.record import Record, SaveResult
from bulls_cows.pluralize import pluralize
from bulls_cows.round import Round
from bulls_cows.terminal.program import name_command
from bulls_cows.terminal.screen import Screen, Table

# Only for the help to list.
PAUSE = Command("Ctrl-C", "leave, and keep the round: resume goes on with it", leave)


class Session:
    """Plays the main game, round after round, with a coach and with each turn saved."""

    def __init__(
        self, screen: Screen, autosave: Autosave, first: Record, *, always_review: bool = False
    ) -> None:
        self.screen = screen
        self.autosave = autosave
        self.coach = Coach(screen)
        self.record = first
        self.always_review = always_review
        self.finished: list[Round] = []
        self.commands = [
            Command("board", "show the round so far, with notes of your hints", self._show_board),
            Command("hint", "get a little help, and more each time you ask", self._give_hint),
            Command("why", "see the reasoning behind a hint, step by step", self._explain),
            Command("review", "see each guess graded, after the round", self._review),
            Command("help", "see the rules and these words", self._show_help),
            Command("quit", "give up, see the secret and leave", leave),
        ]

    @property
    def round(self) -> Round:
        return self.record.round

    def play_rounds(self, later_secrets: Iterator[str]) -> None:
        """Play until the player has had enough, and show the totals however that ends."""
        self.screen.say(get_intro(self.round.rules, self.round.max_guesses))
        try:
            self.play_round()
            while self._wants_more():
                round_ = Round(next(later_secrets), self.round.rules, self.round.max_guesses)
                self.record = Record(round_, self.record.name)
                self.play_round()
        finally:
            self._show_totals()

    def play_round(self) -> None:
        early_guess = self._learn_name()
        game = Game(name=self.record.name, _round=self.round)
        self.record.name = game.name
        if game.attempts:
            self.screen.say(f"Welcome back, {game.name}. This is where you were:")
            self._show_board()
        if early_guess:
            self._answer(game, early_guess)
        try:
            while game.is_game_on:
                self._respond(game, read_line(self.screen.prompt, "Take a guess "))
        except (KeyboardInterrupt, EOFError):
            self._say_how_to_go_on()
            raise
        self.finished.append(self.round)
        if self.always_review:
            self._review()

    def offer_review(self) -> None:
        """For a round after which there is no question at which to type it."""
        if not self.always_review:
            self.coach.offer_review(self.round, "review" if self.autosave.is_saving else "")

    def _learn_name(self) -> str:
        """Return the guess that was typed in its place, if one was."""
        if self.record.name is not None:
            return ""
        commands = [command for command in self.commands if command.name in ("help", "quit")]
        self.record.name, guess = ask_name(self.screen, "Name? ", commands, self.round.rules)
        return guess

    def _respond(self, game: Game, line: TypedLine) -> None:
        if line.word == "quit":
            self._give_up(game)
        elif command := find_command(line, self.commands):
            command.action()
        elif not has_offered_command(self.screen, line.word, self.commands):
            self._answer(game, line.normalized)

    def _say_how_to_go_on(self) -> None:
        if self.screen.is_terminal and self.autosave.is_saving and self.round.attempts:
            self.screen.say(
                name_command("This round is kept. To go on with it:", "resume", self.screen.width)
            )

    def _give_up(self, game: Game) -> None:
        lines = game.give_up()
        self._save()
        for message in stress_secret(lines, self.round.secret):
            self.screen.say(message)

    def _answer(self, game: Game, guess: str) -> None:
        """Save first, so that a turn which has been answered is never lost."""
        attempts = game.attempts
        lines = game.take_guess(guess)
        if game.attempts > attempts and self._save().merged_round:
            # Another terminal's turns came first. If they used up the limit, answer their last.
            if not self.round.has_tried(guess):
                guess = self.round.turns[-1].guess
            lines = game.describe(guess)
        score = self.round.get_score(guess) if self.round.has_tried(guess) else None
        messages = style_answer(lines, score, self.round.secret)
        if score and self.screen.is_terminal:
            messages = add_row(self.round, guess, messages, self.screen.width)
            messages += describe_blank(self.round, guess)
        for message in messages:
            self.screen.say(message)

    def _save(self) -> SaveResult:
        saved = self.autosave.save(self.record)
        if saved.is_finished_elsewhere:
            self.screen.warn("This round was finished in another terminal, and that result stands.")
        if saved.merged_round:
            added = saved.merged_round.attempts - self.round.attempts
            self.round.catch_up(saved.merged_round)
            if added > 0:
                attempts = pluralize(added, "attempt")
                self.screen.warn(f"Another terminal added {attempts} to this round.")
        return saved

    def _wants_more(self) -> bool:
        if self.round.given_up:
            self.offer_review()
            return False
        if not self.always_review:
            self.coach.mention_review(self.round.rules)
        return ask_to_play_again(self.screen, self.commands)

    def _show_board(self) -> None:
        self.coach.show_board(self.round)
        show_attempts_left(self.screen, self.round)

    def _give_hint(self) -> None:
        if self._take_help():
            self.coach.hint(self.round)

    def _explain(self) -> None:
        if self.round.is_over:
            self.coach.explain_review(self.round)
        elif self._take_help():
            self.coach.explain(self.round)

    def _take_help(self) -> bool:
        """If there is help to be had, the round counts as hinted from now on."""
        if not self.coach.is_ready_to_hint(self.round):
            return False
        self.record.hinted = True
        self._save()
        return True

    def _review(self) -> None:
        self.coach.review(self.round)

    def _show_help(self) -> None:
        can_pause = self.screen.is_terminal and self.autosave.is_saving
        self.screen.say(
            get_help(self.round.rules, [*self.commands, PAUSE] if can_pause else self.commands)
        )

    def _show_totals(self) -> None:
        if not self.finished:
            return
        rows = [
            (number, round_.secret, round_.attempts, str(round_.result))
            for number, round_ in enumerate(self.finished, 1)
        ]
        won = sum(round_.won for round_ in self.finished)
        attempts = sum(round_.attempts for round_ in self.finished)
        self.screen.say("")
        self.screen.show(Table(("Round", "Secret", "Attempts", "Result"), rows))
        self.screen.say(
            f"{self.record.name} won {won} of {pluralize(len(rows), 'round')}, "
            f"with {pluralize(attempts, 'attempt')} in all."
        )
