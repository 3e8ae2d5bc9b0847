"""Steps of reasoning, in words: what is known, then the clue, and then what follows."""

from collections.abc import Sequence
from typing import NamedTuple

from bulls_cows.play.coach.claims import PLACES, say_claims
from bulls_cows.play.coach.clues import COUNTS, Clues
from bulls_cows.play.dialogue.phrases import name_digits
from bulls_cows.rules import Rules, Turn
from bulls_cows.solver.reasons.knowledge import Claim, answer
from bulls_cows.solver.reasons.quotas import QuotaKind
from bulls_cows.solver.reasons.steps import Deduction, Share, Step, Supposition


class Sentence(NamedTuple):
    text: str
    turns: list[int]  # The one or two that it cites.


class Narrator:
    """Tells the solver's steps of reasoning as sentences."""

    def __init__(self, rules: Rules, turns: Sequence[Turn]) -> None:
        self._clues = Clues(rules, turns)

    def tell(self, steps: Sequence[Step]) -> list[Sentence]:
        lines: list[Sentence] = []
        for paragraph in split_into_paragraphs(steps):
            lines += _run_on([line for step in paragraph for line in self._tell_step(step)])
        return lines

    def _tell_step(self, step: Step) -> list[Sentence]:
        if isinstance(step, Supposition):
            return self._tell_supposition(step)
        if isinstance(step, Share):
            return [Sentence(self._tell_share(step), list(step.turns))]
        assert isinstance(step, Deduction)
        return [Sentence(self._tell_deduction(step), list(step.turns))]

    def _tell_supposition(self, step: Supposition) -> list[Sentence]:
        lines = [Sentence(f"Suppose {say_claims([step.supposed])}.", [])]
        *links, clash = step.chain
        just_said: Claim | None = step.supposed
        for link in links:
            lines.append(Sentence(self._tell_deduction(link, "then", just_said), list(link.turns)))
            just_said = None
        lines.append(Sentence(self._tell_clash(clash, just_said), list(clash.turns)))
        lines.append(Sentence(f"That cannot be, so {say_claims(step.conclusions)}.", []))
        return lines

    def _tell_deduction(
        self, step: Deduction, so: str = "so", just_said: Claim | None = None
    ) -> str:
        conclusion = say_claims(step.conclusions)
        if step.quota.kind is QuotaKind.PLACE:
            conclusion = f"only {conclusion.replace(' is ', ' can be ')}"
        elif step.quota.kind is QuotaKind.DIGIT and not step.conclusions[0].holds:
            conclusion = f"{step.conclusions[0].digit} has no place, and is out"
        premises = _recall(step, just_said)
        clue = self._clues.tell(step)
        is_short = len(clue) == 1 and len(step.turns) < 2 and ", and" not in premises
        if is_short and premises:
            return as_sentences(f"{premises}, and {clue[0]}", f"{so} {conclusion}")
        if is_short and so == "so":
            return as_sentences(f"{clue[0]}, so {conclusion}")
        return as_sentences(premises, *clue, f"{so} {conclusion}")

    def _tell_clash(self, step: Deduction, just_said: Claim | None) -> str:
        subject = next(answer(step.quota.plus, True), None)
        clue = self._clues.tell(step)
        if subject and step.quota.kind is QuotaKind.DIGIT:
            clue = [f"{subject.digit} must be somewhere"]
        elif subject and step.quota.kind is QuotaKind.PLACE:
            clue = [f"some digit must be {PLACES[subject.place or 0]}"]
        premises = _recall(step, just_said)
        return as_sentences(premises and f"now {premises}", f"but {clue[0]}", *clue[1:])

    def _tell_share(self, share: Share) -> str:
        clue = self._clues.tell_share(share)
        return as_sentences(say_claims(share.premises), *clue, f"so {say_share(share)}")


def split_into_paragraphs(steps: Sequence[Step]) -> list[list[Step]]:
    """A paragraph is a step, with any that follow from it without a look at the turns."""
    paragraphs: list[list[Step]] = []
    for step in steps:
        if step.turns or not paragraphs:
            paragraphs.append([])
        paragraphs[-1].append(step)
    return paragraphs


def say_share(share: Share) -> str:
    how = "exactly" if share.is_exact else "at least"
    verb = "is" if share.count == 1 else "are"
    return f"{how} {COUNTS[share.count]} of {name_digits(share.digits)} {verb} in the number"


def _recall(step: Step, just_said: Claim | None) -> str:
    return say_claims([claim for claim in step.premises if claim != just_said])


def _run_on(lines: Sequence[Sentence]) -> list[Sentence]:
    """Join each line that cites no turn to its neighbour."""
    joined: list[Sentence] = []
    for line in lines:
        if joined and not (line.turns and joined[-1].turns):
            last = joined.pop()
            line = Sentence(f"{last.text} {line.text}", last.turns + line.turns)
        joined.append(line)
    return joined


def as_sentences(*parts: str) -> str:
    return " ".join(f"{_open(part)}." for part in parts if part)


def _open(text: str) -> str:
    return text[:1].upper() + text[1:]
