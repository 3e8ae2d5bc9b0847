"""A puzzle: a few scored guesses, and one secret to work out. There is no luck in it."""

from bulls_cows.get_formatted_errors_message import get_formatted_errors_message
from bulls_cows.is_secret_number_valid import find_errors
from bulls_cows.play.coach.notes import Notes
from bulls_cows.play.coach.pasted_game import export_turns
from bulls_cows.play.coach.reasons import Narrator, split_into_paragraphs
from bulls_cows.play.dialogue.board import get_board
from bulls_cows.play.dialogue.commands import Command, leave, list_commands
from bulls_cows.play.dialogue.instructions import SCORING, describe_rules
from bulls_cows.play.dialogue.phrases import reveal_secret
from bulls_cows.play.dialogue.questions import ask_for_code
from bulls_cows.pluralize import pluralize
from bulls_cows.solver.puzzles import RULES, Puzzle
from bulls_cows.solver.reasons.steps import Step
from bulls_cows.solver.wrong_scores import find_wrong_scores
from bulls_cows.terminal.messages import Message, describe_score, refusal, stressed, win
from bulls_cows.terminal.screen import Screen


class PuzzleSession:
    """Shows one puzzle, gives its hints, and asks until the player has the answer."""

    def __init__(self, screen: Screen, puzzle: Puzzle) -> None:
        self.screen = screen
        self.puzzle = puzzle
        self.narrator = Narrator(RULES, puzzle.turns)
        self.paragraphs = split_into_paragraphs(puzzle.steps)
        self.hints = 0
        self.commands = [
            Command("board", "show the clues, with notes of your hints", self._show_clues),
            Command("hint", "see the next step", self._give_hint),
            Command("why", "", self._give_hint),
            Command("help", "see these words", self._show_help),
            Command("quit", "see the remaining steps, and leave", self._give_up),
        ]

    def play(self) -> None:
        self.screen.say(f"Just one secret fits these turns: {describe_rules(RULES)}.")
        self._show_clues()
        self.screen.say(
            Message("Type ", stressed("hint"), " for a step, or ", stressed("help"), " for more.")
        )
        while True:
            answer = ask_for_code(self.screen, "Your answer? ", self.commands)
            if answer == self.puzzle.secret:
                break
            self.screen.say(self._object_to(answer))
        self.screen.say(win(f"Right, it is {answer}!"))
        self.screen.say(f"You took {pluralize(self.hints, 'hint')}.")

    def _object_to(self, answer: str) -> Message:
        if errors := find_errors(answer, RULES):
            return refusal(get_formatted_errors_message(errors, RULES))
        for number, guess, given, right in find_wrong_scores(answer, self.puzzle.turns):
            scores = Message(describe_score(right), ", not ", describe_score(given))
            return Message(f"{answer} breaks turn {number}: {guess} would score ", scores, ".")
        return refusal("It fits the turns, but the secret does not start with 0.")

    def _show_clues(self) -> None:
        if told := [step for paragraph in self.paragraphs[: self.hints] for step in paragraph]:
            Notes(RULES, told, told).show(self.screen, self.puzzle.turns)
        else:
            self.screen.show(get_board(self.puzzle.turns))

    def _give_hint(self) -> None:
        if self.hints == len(self.paragraphs):
            self.screen.say("That was the last step. Put the digits in their places.")
            return
        self._tell(self.paragraphs[self.hints])
        self.hints += 1
        if self.hints == 1:
            self.screen.say(Message("Type ", stressed("board"), " for notes of your hints."))

    def _tell(self, steps: list[Step]) -> None:
        for line in self.narrator.tell(steps):
            self.screen.say(line.text)

    def _show_help(self) -> None:
        self.screen.say(Message(SCORING, f"\nType the secret, or:\n{list_commands(self.commands)}"))

    def _give_up(self) -> None:
        for paragraph in self.paragraphs[self.hints :]:
            self._tell(paragraph)
        self.screen.say(reveal_secret(self.puzzle.secret))
        leave()


def export_puzzle(puzzle: Puzzle) -> dict[str, object]:
    lines = Narrator(RULES, puzzle.turns).tell(puzzle.steps)
    return {
        "turns": export_turns(puzzle.turns),
        "secret": puzzle.secret,
        "level": puzzle.level,
        "steps": [line._asdict() for line in lines],
    }
