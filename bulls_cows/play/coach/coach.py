"""The words `hint`, `why` and `review`. Without the solver they say why, and the game goes on.

The solver is imported only when it is asked for, since NumPy is slow to load.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bulls_cows.play.dialogue.board import show_turns
from bulls_cows.play.dialogue.phrases import write_rule_options, write_turn
from bulls_cows.round import Round
from bulls_cows.rules import Rules, Score
from bulls_cows.solver.limit import TooManyCodesError, require_solver
from bulls_cows.terminal.messages import Message, stressed
from bulls_cows.terminal.packages import MissingPackageError
from bulls_cows.terminal.program import name_command
from bulls_cows.terminal.screen import Screen

if TYPE_CHECKING:
    from bulls_cows.play.coach.advice import Advice
    from bulls_cows.solver.reasons.facts import Fact
    from bulls_cows.solver.reasons.steps import Step

BOARD = stressed("board")
HINT = stressed("hint")
WHY = stressed("why")
REVIEW = stressed("review")


@dataclass
class Given:
    """What a player has been given in one round."""

    round: Round | None = None
    asked: list[int] = field(default_factory=list)  # For each hint, the attempts made by then.
    told: list["Step"] = field(default_factory=list)  # At least their conclusions.
    shown: list["Step"] = field(default_factory=list)  # Those that have been spelt out.
    unexplained: "Advice | None" = None


class Coach:
    """Answers `hint`, `why`, `board` and `review`, and remembers which hints it has given."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._given = Given()

    def is_ready_to_hint(self, round_: Round) -> bool:
        """If not, the player is told why."""
        if round_.is_over:
            self._screen.say(Message("The round is over. Type ", REVIEW, " to look back on it."))
            return False
        return self._is_ready("hint", round_.rules)

    def hint(self, round_: Round) -> None:
        """Give away a little more each time."""
        advice = self._get_advice(round_)
        level = self._given.asked.count(round_.attempts)
        self._given.asked.append(round_.attempts)
        if level == 0:
            message = Message(advice.describe_count(), " Type ", HINT, " again for a fact.")
        elif level == 1 and advice.fact:
            message = Message(advice.describe_fact(), "\n", self._note_hint(advice, advice.fact))
        elif level == 1:
            message = Message(advice.describe_fact(), "\nType ", HINT, " again for a guess.")
        else:
            message = Message(advice.describe_guess())
        self._screen.say(message)

    def explain(self, round_: Round) -> None:
        """Show the steps to the latest fact. If that has been done, go on to the next."""
        given = self._get_given(round_)
        advice = given.unexplained or self._get_advice(round_)
        given.unexplained = None
        if advice.fact is None:
            self._screen.say(advice.describe_fact())
            return
        steps = self._list_unshown(advice.fact)
        if advice.fact.step in given.shown:
            ending = Message("The hint rests on that. Type ", WHY, " for the next step.")
        else:
            ending = Message("Type ", WHY, " for the next step, or ", BOARD, " for notes.")
        given.shown += steps
        given.told += steps
        for line in advice.narrator.tell(steps):
            self._screen.say(line.text)
        self._screen.say(ending)

    def show_board(self, round_: Round) -> None:
        """With notes of what has been told, if anything has."""
        given = self._get_given(round_)
        if given.told and not round_.is_over:
            from bulls_cows.play.coach.notes import Notes

            notes = Notes(round_.rules, given.told, given.shown, self._get_digits_out(round_))
            notes.show(self._screen, round_.turns)
        else:
            show_turns(self._screen, round_.turns)

    def review(self, round_: Round) -> None:
        if not round_.is_over:
            offer = Message("Type ", HINT, " for help now.")
            self._screen.say(Message("The review comes after the round. ", offer))
        elif self._is_ready("review", round_.rules):
            from bulls_cows.play.coach.review import Review

            offer = Message("Type ", WHY, " to see how.")
            Review(round_.rules, round_.turns).show(self._screen, offer)

    def explain_review(self, round_: Round) -> None:
        if self._is_ready("why", round_.rules):
            from bulls_cows.play.coach.review import Review

            Review(round_.rules, round_.turns).explain(self._screen)

    def mention_review(self, rules: Rules) -> None:
        """Before a question at which it can be typed."""
        if not _get_obstacle("review", rules):
            self._screen.say(Message("Type ", REVIEW, " to see each guess graded."))

    def offer_review(self, round_: Round, arguments: str = "") -> None:
        """Say which command reviews a round. Without `arguments`, it is one that is not saved."""
        if round_.turns and not _get_obstacle("review", round_.rules):
            turns = " ".join(map(write_turn, round_.turns))
            arguments = arguments or f"review {turns} {write_rule_options(round_.rules)}".strip()
            self._screen.say(name_command("To review it:", arguments, self._screen.width))

    def _note_hint(self, advice: "Advice", fact: "Fact") -> Message:
        """Return what the player can ask for next."""
        given = self._given
        given.told.append(fact.step)
        if advice.is_told_whole:
            given.shown.append(fact.step)
        given.unexplained = advice if self._list_unshown(fact) else None
        more = "the reasoning" if given.unexplained else "the next step"
        return Message(
            "Type ", WHY, f" for {more}, ", BOARD, " for notes, or ", HINT, " for a guess."
        )

    def _list_unshown(self, fact: "Fact") -> list["Step"]:
        """A step may have been shown with more of its conclusions than this fact needs."""
        said = {claim for step in self._given.shown for claim in step.conclusions}
        return [
            step
            for step in fact.steps
            if step not in self._given.shown
            if not (step.conclusions and said.issuperset(step.conclusions))
        ]

    def _get_digits_out(self, round_: Round) -> str:
        """On a terminal, the answer to a guess that scored nothing says that its digits are out."""
        if not self._screen.is_terminal:
            return ""
        return "".join(guess for guess, score in round_.turns if score == Score(0, 0))

    def _get_advice(self, round_: Round) -> "Advice":
        from bulls_cows.play.coach.advice import Advice

        return Advice(round_.rules, round_.turns, self._get_given(round_).told)

    def _get_given(self, round_: Round) -> Given:
        if round_ is not self._given.round:
            self._given = Given(round_)
        return self._given

    def _is_ready(self, feature: str, rules: Rules) -> bool:
        if obstacle := _get_obstacle(feature, rules):
            self._screen.say(obstacle)
        return not obstacle


def _get_obstacle(feature: str, rules: Rules) -> str:
    try:
        require_solver(feature, rules)
    except (TooManyCodesError, MissingPackageError) as error:
        return str(error)
    return ""
