"""Where pupils' code differs from a teacher's solution. Only the teacher knows if that matters."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from textwrap import indent
from threading import Lock
from typing import NamedTuple

from bulls_cows.tdd.learn.authoring.plant import list_code, run_on_solution
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.judging.trials import Trials
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.running.source import get_used_names, parse
from bulls_cows.tdd.search.finder import Comparison, Question, Reply, prepare_comparison

MOST_KEPT = 200  # For one pupil.
FEWEST_CALLS = 10  # Of a function, before "most of them" means anything.
LONGEST_NAME = 50


class Difference(NamedTuple):
    """A call on which a pupil's code and the teacher's solution give different results."""

    question: Question
    solution: str
    pupil: str
    rank: int  # The most ordinary question has the lowest.

    @property
    def call(self) -> str:
        return self.question.call


class Differences(NamedTuple):
    """All that a comparison has found."""

    calls: list[Difference]
    obstacle: str  # Why passing the teacher's tests proves nothing of this code, if it is so.
    mostly_different: list[str]  # Functions that agree in the tests' calls, and in few others.


class Comparer:
    """Compares each pupil's code with the solution of one lesson.

    Its questions are made once, when the first pupil needs them.
    """

    def __init__(self, lesson: Lesson, runner: Runner) -> None:
        self._lesson = lesson
        self._runner = runner
        self._lock = Lock()
        self._comparison: Comparison | None = None

    def compare(self, trials: Trials, *, passes_all: bool) -> Differences:
        comparison = self._prepare_once()
        replies = comparison.ask(trials.of_lessons_tests(None))
        differing = comparison.find_differences(replies)
        differences = [
            Difference(question, comparison.answers[question].text, differing[question].text, rank)
            for rank, question in enumerate(comparison.questions)
            if question in differing
        ]
        obstacles = self._list_obstacles(differences, differing, passes_all)
        asked = [question for question in replies if question in comparison.answers]
        unlike = _find_mostly_different(asked, differing, comparison.answers)
        return Differences(differences[:MOST_KEPT], next(obstacles, ""), unlike)

    def _prepare_once(self) -> Comparison:
        with self._lock:
            if self._comparison is None:
                baseline = run_on_solution(self._lesson, self._runner)
                self._comparison = prepare_comparison(baseline, list_code(self._lesson))
            return self._comparison

    def _list_obstacles(
        self, differences: list[Difference], replies: dict[Question, Reply], passes_all: bool
    ) -> Iterator[str]:
        """A pupil reads these too, so they do not say what the solution gives."""
        for difference in (difference for difference in differences if difference.question.is_own):
            if replies[difference.question].equals_anything:
                yield (
                    f"{difference.call} gives an object that equals anything, "
                    "so no test can check it"
                )
            elif passes_all and self._is_pinned(difference.question) and not _are_equal(difference):
                yield (
                    f"the code passes the tests, yet outside them {difference.call} gives "
                    f"{difference.pupil}"
                )

    def _is_pinned(self, question: Question) -> bool:
        """It is, if the tests only ever hold this function's result against a value."""
        trees = list(map(parse, self._lesson.get_tests().values()))
        loose = [node for tree in trees for node in _list_loose_calls(tree, question.name)]
        is_one_call = re.fullmatch(rf"{re.escape(question.name)}\(.*\)", question.call)
        return bool(is_one_call) and not loose


def _find_mostly_different(
    asked: list[Question], differing: dict[Question, Reply], answers: dict[Question, Reply]
) -> list[str]:
    """A call that the solution refuses does not count, since a brief may leave that open."""
    failing = {question.name for question in differing if question.is_own}
    verdicts = defaultdict(list)
    for question in asked:
        is_refused = answers[question].text.startswith("raises ")
        if not (question.is_own or is_refused or question.name in failing):
            verdicts[question.name].append(question in differing)
    return [
        name
        for name, differs in verdicts.items()
        if len(differs) >= FEWEST_CALLS and sum(differs) > len(differs) / 2
    ]


def _list_loose_calls(node: ast.AST, name: str) -> Iterator[ast.AST]:
    match node:
        case ast.Assert(ast.Compare(ast.Call(ast.Name(called)), [ast.Eq() | ast.Is()], [value])):
            if called == name and not get_used_names(value) & {"approx", "ANY", name}:
                return
        case ast.With(items) if any("raises" in get_used_names(item) for item in items):
            return
        case ast.Name(id=used) | ast.Attribute(attr=used) if used == name:
            yield node
        case ast.arg("monkeypatch" | "mocker") | ast.alias("patch" | "mock"):
            yield node  # A call outside such a test may rightly give something else.
    for child in ast.iter_child_nodes(node):
        yield from _list_loose_calls(child, name)


def _are_equal(difference: Difference) -> bool:
    """As 1 is to True."""
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return bool(ast.literal_eval(difference.solution) == ast.literal_eval(difference.pupil))
    return False


def group(by_pupil: dict[str, list[Difference]]) -> list[dict[str, Difference]]:
    """Each pupil is in one group, under the most ordinary call. The largest group comes first."""
    waiting = {name: found for name, found in by_pupil.items() if found}
    groups = []
    while waiting:
        rank = min(found[0].rank for found in waiting.values())
        members = {name: found[0] for name, found in waiting.items() if found[0].rank == rank}
        groups.append(members)
        waiting = {name: waiting[name] for name in waiting if name not in members}
    return sorted(groups, key=len, reverse=True)


def write_test(question: Question) -> str:
    words = islice(re.findall(r"[A-Za-z0-9]+", question.call.replace("-", " minus ")), 10)
    name = "_".join(["test", *words]).lower()[:LONGEST_NAME].rstrip("_")
    fixtures = "capsys" if "capsys." in question.test else ""
    return f"{question.imports}\n\ndef {name}({fixtures}):\n{indent(question.test, '    ')}".strip()
