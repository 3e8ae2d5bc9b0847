"""Find calls on which some code differs from a solution. Its values come back as data."""

import json
import math
from contextlib import suppress
from dataclasses import replace

import msgspec

from bulls_cows.tdd.mutation.experiment import Experiment
from bulls_cows.tdd.running.job import Job, Probe
from bulls_cows.tdd.search.inside.records import Question, Quiz, Reply
from bulls_cows.tdd.search.witnesses import make_request

QUESTIONING = "bulls_cows.tdd.search.inside.questioning"
SECONDS = 30.0  # A last resort: steps are counted, but not those in C.


class Comparison:
    def __init__(self, experiment: Experiment, paths: list[str]) -> None:
        """The experiment is on the solution, whose files are at these paths, and on its tests."""
        self._runner = experiment.runner
        reports = self._probe(experiment.job, make_request(experiment, paths))
        quiz = msgspec.convert(reports[0], Quiz) if reports else Quiz({}, [])
        self.questions = quiz.questions
        self._quiz = replace(
            quiz, questions=[replace(one, call="", imports="", test="") for one in quiz.questions]
        )
        replies = self.ask(experiment.job)
        again = self.ask(replace(experiment.job, hash_seed=1).vary(seed="again"))
        self.answers = {one: reply for one, reply in replies.items() if again.get(one) == reply}

    def ask(self, job: Job) -> dict[Question, Reply]:
        """Return what the job's code gives, as far as it can be asked."""
        reports = self._probe(job, self._quiz) if self.questions else []
        with suppress(msgspec.ValidationError, IndexError):
            replies = msgspec.convert(reports[0], list[Reply | None])
            return {
                one: reply for one, reply in zip(self.questions, replies, strict=False) if reply
            }
        return {}

    def find_differences(self, replies: dict[Question, Reply]) -> dict[Question, Reply]:
        return {
            question: reply
            for question, reply in replies.items()
            if question in self.answers and not _agrees(reply, self.answers[question])
        }

    def _probe(self, job: Job, request: object) -> list[object]:
        probe = Probe(QUESTIONING, json.dumps(msgspec.to_builtins(request)))
        limits = replace(job.limits, test_seconds=SECONDS)
        return self._runner.run(
            replace(job, probe=probe, limits=limits, time_each_call=False)
        ).reports


def _agrees(reply: Reply, answer: Reply) -> bool:
    """An error of a more special class will do, and so will a number that pytest.approx takes."""
    if answer.key.startswith("raises "):
        return reply.key.startswith("raises ") and answer.key.split()[1] in reply.key.split()
    with suppress(ValueError):
        if "." in reply.text + answer.text:
            return math.isclose(float(reply.text), float(answer.text), rel_tol=2e-6, abs_tol=1e-12)
    return reply.key == answer.key
