"""The three levels of a hint, in words. Each is worked out only when it is asked for."""

from collections.abc import Sequence
from functools import cached_property

from bulls_cows.play.coach.claims import say_claims
from bulls_cows.play.coach.reasons import Narrator
from bulls_cows.play.dialogue.phrases import join_words, name_turns
from bulls_cows.pluralize import pluralize
from bulls_cows.rules import Rules, Turn
from bulls_cows.solver.codes import get_code_space
from bulls_cows.solver.next_guess import decide
from bulls_cows.solver.outlook import get_outlook
from bulls_cows.solver.reasons.facts import Fact, find_fact
from bulls_cows.solver.reasons.reasoner import Reasoner
from bulls_cows.solver.reasons.steps import Step, Supposition, is_bar
from bulls_cows.terminal.messages import Message, stressed

FEW = 10


class Advice:
    """Puts into words what follows from some turns: a count, a fact, or a guess to make."""

    def __init__(self, rules: Rules, turns: Sequence[Turn], told: Sequence[Step] = ()) -> None:
        self.space = get_code_space(rules)
        self.turns = turns
        self.told = tuple(told)
        self.narrator = Narrator(rules, turns)
        self.reasoner = Reasoner(self.space, turns)
        self.candidates = self.reasoner.candidates

    @cached_property
    def fact(self) -> Fact | None:
        return find_fact(self.reasoner, self.told)

    @cached_property
    def guess(self) -> str:
        return decide(self.space, self.candidates, [turn.guess for turn in self.turns])

    def describe_count(self) -> str:
        count = len(self.candidates)
        return f"{pluralize(count, 'secret')} still {'fits' if count == 1 else 'fit'}."

    @property
    def is_told_whole(self) -> bool:
        """Whether the hint gives its fact's last step, and does not only name the turns."""
        step = self.fact and self.fact.step
        return bool(step and step.turns and not isinstance(step, Supposition))

    def describe_fact(self) -> str:
        if self.fact is None:
            return self._describe_dead_end()
        if not self.is_told_whole:
            return f"{say_claims(self.fact.step.conclusions)}: see {name_turns(self.fact.turns)}."
        [line] = self.narrator.tell([self.fact.step])
        return line.text

    def explain_secret(self) -> Message:
        """Tell the whole way to the one secret that is left."""
        lines = [line.text for line in self.narrator.tell(self.reasoner.solve())]
        is_solved = self.reasoner.is_solved
        lines.append("So it is " if is_solved else "The rest takes trying the cases. It is ")
        return Message("\n".join(lines), stressed(self.guess), ".")

    def describe_guess(self) -> str:
        if len(self.candidates) == 1:
            return f"Try {self.guess}. Nothing else fits."
        outlook = get_outlook(self.space, self.candidates, self.guess)
        subject = "It" if outlook.can_win else "It cannot win, but it"
        effect = "tells them all apart"
        if outlook.worst > 1:
            effect = f"leaves at most {outlook.worst:,} secrets"
        if outlook.worst > FEW:
            effect += f", and {outlook.expected:,.0f} on average"
        return f"{self._list_cases()}Try {self.guess}. {subject} {effect}."

    def _list_cases(self) -> str:
        if len(self.candidates) > FEW:
            return ""
        return f"It is {join_words(self.candidates.texts(), 'or')}.\n"

    def _describe_dead_end(self) -> str:
        reasoner = self.reasoner
        if reasoner.is_solved:
            return "Put together what you know: it leaves only one secret."
        unproven = list(filter(reasoner.known.is_open, reasoner.true_claims))
        if not all(map(is_bar, unproven)):
            return "I see no simple step from here: it takes trying the cases."
        if self.told or unproven:
            return "I see no step from here that is worth taking. A guess will tell more."
        return "So far I see nothing beyond what each turn says. A guess will tell more."
