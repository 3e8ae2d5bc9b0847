"""Find calls on which some code differs from a solution. Its values come back as data."""

import json
import math
from contextlib import suppress
from dataclasses import dataclass, replace

import msgspec

from bulls_cows.tdd.mutation.baseline import Baseline
from bulls_cows.tdd.running.job import Job, Probe
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.search.inside.records import Question, Quiz, Reply
from bulls_cows.tdd.search.witnesses import make_request

QUESTIONING = "bulls_cows.tdd.search.inside.questioning"
SECONDS = 30.0  # A last resort: steps are counted, but not those in C.


def prepare_comparison(baseline: Baseline, paths: list[str]) -> "Comparison":
    """Make questions from a solution's tests. Keep those whose answer does not go by chance."""
    reports = _probe(baseline.runner, baseline.job, make_request(baseline, paths))
    quiz = msgspec.convert(reports[0], Quiz) if reports else Quiz({}, [])
    unanswered = Comparison(baseline.runner, quiz, {})
    replies = unanswered.ask(baseline.job)
    again = unanswered.ask(replace(baseline.job, hash_seed=1).vary(seed="again"))
    answers = {
        question: reply for question, reply in replies.items() if again.get(question) == reply
    }
    return Comparison(baseline.runner, quiz, answers)


@dataclass(frozen=True)
class Comparison:
    """Questions with a solution's answers, which can be put to any other code."""

    runner: Runner
    quiz: Quiz
    answers: dict[Question, Reply]

    @property
    def questions(self) -> list[Question]:
        return self.quiz.questions

    def ask(self, job: Job) -> dict[Question, Reply]:
        """Return what the job's code gives, as far as it can be asked."""
        bare = [replace(question, call="", imports="", test="") for question in self.questions]
        reports = _probe(self.runner, job, replace(self.quiz, questions=bare)) if bare else []
        with suppress(msgspec.ValidationError, IndexError):
            replies = msgspec.convert(reports[0], list[Reply | None])
            return {
                question: reply
                for question, reply in zip(self.questions, replies, strict=False)
                if reply
            }
        return {}

    def find_differences(self, replies: dict[Question, Reply]) -> dict[Question, Reply]:
        return {
            question: reply
            for question, reply in replies.items()
            if question in self.answers and not _agrees(reply, self.answers[question])
        }


def _probe(runner: Runner, job: Job, request: object) -> list[object]:
    probe = Probe(QUESTIONING, json.dumps(msgspec.to_builtins(request)))
    limits = replace(job.limits, test_seconds=SECONDS)
    return runner.run(replace(job, probe=probe, limits=limits, time_each_call=False)).reports


def _agrees(reply: Reply, answer: Reply) -> bool:
    """An error of a more special class will do, and so will a number that pytest.approx takes."""
    if answer.key.startswith("raises "):
        return reply.key.startswith("raises ") and answer.key.split()[1] in reply.key.split()
    with suppress(ValueError):
        if "." in reply.text + answer.text:
            return math.isclose(float(reply.text), float(answer.text), rel_tol=2e-6, abs_tol=1e-12)
    return reply.key == answer.key
