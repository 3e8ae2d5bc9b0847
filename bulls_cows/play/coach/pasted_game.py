"""Help with a game that is played elsewhere, and given as a list of turns."""

from collections.abc import Sequence

from bulls_cows.play.coach.advice import Advice
from bulls_cows.play.dialogue.other_rules import suggest_other_rules
from bulls_cows.play.dialogue.phrases import describe_turns, join_words, name_turns, write_turn
from bulls_cows.rules import Rules, Turn
from bulls_cows.solver.codes import get_code_space
from bulls_cows.solver.proof import find_conflict
from bulls_cows.solver.wrong_scores import WrongScore
from bulls_cows.terminal.messages import Message, describe_score, join_messages
from bulls_cows.terminal.screen import Screen


def describe_conflict(rules: Rules, turns: Sequence[Turn]) -> str:
    """Return "" if some secret fits all the turns."""
    conflict = find_conflict(get_code_space(rules), turns)
    if not conflict:
        return ""
    named = join_words(write_turn(turns[number - 1]) for number in conflict)
    otherwise = suggest_other_rules(rules, turns)
    ending = f"{otherwise} If not, correct a turn" if otherwise else "Correct one of them"
    return f"No secret fits {name_turns(conflict)} ({named}) together. {ending}."


def show_advice(screen: Screen, rules: Rules, turns: Sequence[Turn], *, why: bool = False) -> None:
    advice = Advice(rules, turns)
    if turns:
        screen.say(describe_turns(turns))
    if any(turn.score.bulls == rules.length for turn in turns):
        screen.say(f"The secret is {advice.guess}.")
        return
    screen.say(advice.describe_count())
    if why and len(advice.candidates) == 1:
        screen.say(advice.explain_secret())
        return
    if why and advice.fact:
        screen.say("\n".join(line.text for line in advice.narrator.tell(advice.fact.steps)))
    else:
        screen.say(advice.describe_fact())
    screen.say(advice.describe_guess())


def export_advice(rules: Rules, turns: Sequence[Turn]) -> dict[str, object]:
    advice = Advice(rules, turns)
    return {
        "turns": export_turns(turns),
        "count": len(advice.candidates),
        "fact": advice.fact and {"text": advice.describe_fact(), "turns": advice.fact.turns},
        "guess": advice.guess,
    }


def export_turns(turns: Sequence[Turn]) -> list[dict[str, object]]:
    return [{"guess": guess, "bulls": score.bulls, "cows": score.cows} for guess, score in turns]


def describe_wrong_scores(secret: str, wrong_scores: Sequence[WrongScore]) -> Message:
    if not wrong_scores:
        return Message(f"Every answer is right for {secret}.")
    return join_messages("\n", [_describe_wrong_score(wrong) for wrong in wrong_scores])


def _describe_wrong_score(wrong: WrongScore) -> Message:
    scores = Message(describe_score(wrong.right), ", not ", describe_score(wrong.given))
    return Message(f"Turn {wrong.number}: {wrong.guess} scores ", scores, ".")


def export_wrong_scores(wrong_scores: Sequence[WrongScore]) -> dict[str, object]:
    wrong = [
        {"turn": number, "guess": guess, "bulls": right.bulls, "cows": right.cows}
        for number, guess, _, right in wrong_scores
    ]
    return {"wrong": wrong}
