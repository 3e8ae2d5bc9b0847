"""The computer guesses the player's number, and helps to mend a wrong answer."""

import re

from bulls_cows.get_bulls_and_cows_count import get_bulls_and_cows_count
from bulls_cows.normalize_guess import normalize_guess
from bulls_cows.play.coach.advice import Advice
from bulls_cows.play.coach.pasted_game import describe_wrong_scores
from bulls_cows.play.dialogue.board import get_board, show_turns
from bulls_cows.play.dialogue.commands import Command, leave, list_commands
from bulls_cows.play.dialogue.instructions import SCORING, TYPE_HELP, describe_rules
from bulls_cows.play.dialogue.other_rules import suggest_other_rules
from bulls_cows.play.dialogue.phrases import name_turns
from bulls_cows.play.dialogue.questions import GOODBYE, ask, ask_to_play_again, has_offered_command
from bulls_cows.play.dialogue.read_score import AnswerError, read_score, tidy
from bulls_cows.play.dialogue.read_turn import read_turn
from bulls_cows.pluralize import pluralize
from bulls_cows.round import get_secret_problem
from bulls_cows.rules import Rules, Score, Turn
from bulls_cows.solver.codes import get_code_space
from bulls_cows.solver.next_guess import get_next_guess
from bulls_cows.solver.proof import find_conflict
from bulls_cows.solver.wrong_scores import find_wrong_scores
from bulls_cows.terminal.messages import Message, describe_score, refusal
from bulls_cows.terminal.screen import Screen, Table

NOTATIONS = Message("Answer as you like: 1,2 or 1b2c or 1A2B or ", describe_score(Score(1, 2)), ".")
ABSENT = {"hint": "Here I am the one who guesses. If you are unsure of a score, type your secret."}


def solve_rounds(screen: Screen, rules: Rules) -> None:
    while True:
        screen.say(f"Think of a number: {describe_rules(rules)}.")
        screen.say(Message("Answer with the bulls and then the cows, such as 1,2. ", TYPE_HELP))
        guesser = Guesser(screen, rules)
        guesser.play()
        if not ask_to_play_again(screen, guesser.commands):
            screen.say(GOODBYE)
            return


def solve_alone(screen: Screen, rules: Rules, secret: str) -> None:
    turns: list[Turn] = []
    left = []
    while not turns or turns[-1].guess != secret:
        guess = get_next_guess(rules, turns)
        turns.append(Turn(guess, get_bulls_and_cows_count(secret, guess)))
        left.append(len(get_code_space(rules).narrow(turns)))
    board = get_board(turns)
    rows = [(*row, count) for row, count in zip(board.rows, left, strict=True)]
    screen.show(
        Table((*board.headers, "Secrets left"), rows, styles=board.styles, spare=["Secrets left"])
    )
    screen.say(f"I found {secret} in {pluralize(len(turns), 'attempt')}.")


class Guesser:
    """Guesses the player's number, for one round.

    Its whole state is the list of turns, so the player can correct any of them.
    """

    def __init__(self, screen: Screen, rules: Rules) -> None:
        self.screen = screen
        self.rules = rules
        self.turns: list[Turn] = []
        self.corrections = [
            Command("undo", "take back your last answer", self._undo),
            Command("fix", "correct your answer in turn N", self._fix, takes="N"),
            Command("secret", "check every answer against your number", self._check, takes="CODE"),
        ]
        self.commands = [  # After one of these, the same question is asked again.
            Command("board", "show the round so far", lambda: show_turns(screen, self.turns)),
            Command("help", "", self._show_help),
            Command("quit", "leave", leave),
        ]

    def play(self) -> None:
        while True:
            if conflict := find_conflict(get_code_space(self.rules), self.turns):
                self._settle(conflict)
            elif wins := [turn for turn in self.turns if turn.score.bulls == self.rules.length]:
                attempts = pluralize(self.turns.index(wins[0]) + 1, "attempt")
                self.screen.say(f"Your number is {wins[0].guess}. I found it in {attempts}.")
                return
            else:
                number = len(self.turns) + 1
                guess = get_next_guess(self.rules, self.turns)
                self._ask(f"Turn {number}: I guess {guess}. Bulls and cows? ", number, guess)

    def _settle(self, conflict: list[int]) -> None:
        self.screen.say(f"No secret fits {name_turns(conflict)} together:")
        board = get_board(self.turns)
        rows = [board.rows[number - 1] for number in conflict]
        self.screen.show(Table(board.headers, rows, styles=board.styles))
        if other_rules := suggest_other_rules(self.rules, self.turns):
            self.screen.say(other_rules)
        self.screen.say(f"Correct one of them, as in fix {conflict[0]}, or type undo.")
        self.screen.say("If you cannot see which to fix, type your secret and I will tell you.")
        self._ask("Fix, undo or secret? ", len(self.turns), self.turns[-1].guess, settling=True)

    def _ask(self, question: str, number: int, guess: str, *, settling: bool = False) -> None:
        """Ask until the answer can be used. A plain score is for the turn with this number."""
        while True:
            answer = tidy(ask(self.screen.prompt, question, self.commands).text).lower()
            if settling and answer in map(str, range(1, min(len(self.turns), 9) + 1)):
                answer = f"fix {answer}"
            try:
                return self._obey(answer, number, guess)
            except AnswerError as error:
                if not has_offered_command(
                    self.screen, answer, self.corrections + self.commands, ABSENT
                ):
                    self.screen.say(refusal(str(error)))

    def _obey(self, answer: str, number: int, guess: str) -> None:
        for command in self.corrections:
            if command.takes and answer.startswith(command.name):
                command.action(answer.removeprefix(command.name))
                return
            if answer == command.name:
                command.action()
                return
        if self._is_fix_by_number(answer):
            self._fix(answer)
        elif self._is_code(answer):
            self._check(answer)
        elif self._has_guess(answer):
            turn = read_turn(answer, self.rules)
            if turn.guess != guess:
                self.screen.say(f"I take that as a score for {turn.guess}.")
            guesses = [earlier.guess for earlier in self.turns] + [turn.guess]
            self._record(guesses.index(turn.guess) + 1, turn)
        else:
            self._record(number, Turn(guess, read_score(answer, guess, self.rules)))

    def _is_fix_by_number(self, answer: str) -> bool:
        return self.rules.length > 1 and bool(re.match(r"\d ?=", answer))

    def _is_code(self, answer: str) -> bool:
        """With one or two digits, a code would look like a score."""
        code = normalize_guess(answer)
        return len(code) == self.rules.length > 2 and code.isdecimal()

    def _has_guess(self, answer: str) -> bool:
        numbers = re.findall(r"\d+", answer) + re.findall(r"\d(?:[ ,-]*\d)+", answer)
        return bool(re.search(r"\d ?=", answer)) or any(map(self._is_code, numbers))

    def _record(self, number: int, turn: Turn) -> None:
        which = "" if number > len(self.turns) else f"Turn {number} is now "
        self.turns[number - 1 : number] = [turn]
        advice = Advice(self.rules, self.turns)
        worth_counting = advice.candidates and turn.score.bulls < self.rules.length
        ending = f": {advice.describe_count()}" if worth_counting else "."
        self.screen.say(Message(which, describe_score(turn.score), ending))

    def _undo(self) -> None:
        if not self.turns:
            raise AnswerError("There is nothing to undo.")
        self.screen.say(f"Turn {len(self.turns)} is taken back.")
        self.turns.pop()

    def _fix(self, answer: str) -> None:
        found = re.fullmatch(r" ?(?:turn)? ?(?P<number>\d{1,4})\b[ =:]*(?P<score>.*)", answer)
        if not found or not 1 <= (number := int(found["number"])) <= len(self.turns):
            raise AnswerError("Name a turn that you have answered, such as fix 1.")
        guess = self.turns[number - 1].guess
        if found["score"]:
            self._record(number, Turn(guess, read_score(found["score"], guess, self.rules)))
        else:
            self._ask(f"Turn {number} was {guess}. Bulls and cows? ", number, guess)

    def _show_help(self) -> None:
        listing = list_commands([*self.corrections, *self.commands])
        self.screen.say(Message(SCORING, "\n", NOTATIONS, f" You can also type:\n{listing}"))

    def _check(self, typed: str) -> None:
        secret = normalize_guess(typed)
        if problem := get_secret_problem(secret, self.rules):
            raise AnswerError(f"That cannot be the secret. {problem}")
        wrong_scores = find_wrong_scores(secret, self.turns)
        self.screen.say(describe_wrong_scores(secret, wrong_scores))
        for wrong in wrong_scores:
            self.turns[wrong.number - 1] = Turn(wrong.guess, wrong.right)
        self.screen.say("I will go on from the right answers, and forget your secret.")
