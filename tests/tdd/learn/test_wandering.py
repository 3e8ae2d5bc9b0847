"""Learners who leave the script. Plain pytest is the oracle for all that the tutor tells them."""

import ast
import re
from random import Random

import pytest

from bulls_cows.tdd.learn.course.position import Position, Stage
from bulls_cows.tdd.learn.workspace.log import read_log
from bulls_cows.tdd.learn.workspace.progress import write_progress
from bulls_cows.tdd.running.outcome import Status
from tests.plain_pytest import run_plain_pytest
from tests.tdd.learn.learner import COURSE, save

pytestmark = pytest.mark.slow

GUIDED = [lesson for lesson in COURSE if not lesson.is_open]
SEEDS = range(3)
SAVES_OFF_THE_SCRIPT = 5
MISSPELT = "def test_misspelt():\n    assert no_such_name == 1"


class Learner:
    """Keeps the files of one lesson, and changes them at random or as it is told."""

    def __init__(self, lesson, rng):
        self.lesson = lesson
        self.rng = rng
        self.code = lesson.get_code(0)
        self.tests = {}  # By name: its file, and its source with its imports.

    def get_files(self):
        files = {path: self.code[path] for path in self.lesson.modules}
        for path in self.lesson.test_files:
            own = [source for file, source in self.tests.values() if file == path]
            files[path] = self.lesson.read("start")[path] + "\n\n".join(["", *own, ""]).encode()
        return files

    def get_right_tests(self, *parts):
        tests = {}
        for part in parts or [*range(1, len(self.lesson.steps) + 1), "hunt"]:
            for path, source in self.lesson.read(part, "tests").items():
                body = ast.parse(source).body
                found = [node for node in body if getattr(node, "name", "").startswith("test")]
                for test in found:
                    needed = [node for node in body if node not in found]
                    tests[test.name] = path, "\n".join(map(ast.unparse, [*needed, test]))
        return tests

    def jump_to(self, step):
        self.code = self.lesson.get_code(step - 1)
        for earlier in range(1, step):
            self.tests |= self.get_right_tests(earlier)

    def wander(self):
        name, (path, source) = self.rng.choice(list(self.get_right_tests().items()))
        module = self.rng.choice(self.lesson.modules)
        match self.rng.choice(["right"] * 4 + ["code"] * 3 + ["wrong", "slip", "drop", "half"]):
            case "right":
                self.tests[name] = path, source
            case "wrong":
                negated = re.sub(r"assert (.*)", r"assert not (\1)", source)
                self.tests[f"{name}_not"] = path, negated.replace(f"{name}(", f"{name}_not(")
            case "slip":
                self.tests["test_misspelt"] = path, MISSPELT
            case "drop":
                self.tests.pop(self.rng.choice([*self.tests, name]), None)
            case "code":
                steps = map(self.lesson.get_code, range(len(self.lesson.steps) + 1))
                self.code[module] = self.rng.choice([*steps, self.lesson.get_other_code()])[module]
            case "half":
                lines = self.code[module].splitlines(keepends=True)
                self.code[module] = b"".join(lines[:-1]) + self.rng.choice([b"", b"    if\n"])

    def obey(self, page, position):
        """Do what `Next:` says and no more, going only by what is on the screen."""
        advice = page.advice
        shown = f"{page.verdict.message}\n{page.verdict.details}"
        step = None if position.is_past_the_steps else position.step
        if named := re.search(r"put `#` before the lines of `(\w+)`", advice):
            del self.tests[named[1]]
        elif advice.startswith("Add a test to"):
            tests = self.get_right_tests(step) if step else self.get_right_tests()
            self.tests |= {name: test for name, test in tests.items() if test[0] in advice}
        elif "ask for a hint" in advice:
            self.tests |= self.get_right_tests()
        elif re.search("[Ff]ix the test|spelling", advice) and "mygame/" not in shown:
            del self.tests[re.search(r", in (test_\w+)", shown)[1]]
        elif re.search("Write the least code|Change|Fix|fix|Indent|Define|spelling", advice):
            for path in re.findall(r"mygame/\w+\.py", advice) or re.findall(
                r"mygame/\w+\.py", shown
            ):
                self.code[path] = self.lesson.get_code(step)[path]
        else:
            assert page.verdict.passed, page
            assert re.search("move on|Check", advice), page


def check_against_pytest(tutor):
    verdict = tutor.check().verdict
    status, outcomes = run_plain_pytest(tutor.workspace.root)
    failed = {re.split(r"[ \[]", test)[1] for test in outcomes if outcomes[test] is Status.FAILED}

    if verdict.light == "green":
        assert status == pytest.ExitCode.OK, verdict
    elif verdict.light == "red":
        assert failed, verdict
    else:  # No test of this lesson's, or none that got as far as its check.
        assert failed <= {"test_misspelt"} or status != pytest.ExitCode.TESTS_FAILED, verdict
        assert status != pytest.ExitCode.OK or verdict.is_idle, verdict
    assert read_log(tutor.workspace.root)[-1].event == verdict.light
    if re.search("passes it already|[Tt]ests pass|tests caught", verdict.message):
        assert status == pytest.ExitCode.OK, verdict
    if re.search("test fails|not on yours|fails on your code", verdict.message):
        assert re.search(r", in (test_\w+)", verdict.details)[1] in failed, verdict
    if verdict.light == "red":
        assert verdict.details, verdict
    return verdict


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("lesson", GUIDED, ids=lambda lesson: lesson.name)
def test_a_learner_off_the_script_is_told_the_truth_and_led_on(tutor, lesson, seed):
    learner = Learner(lesson, Random(f"{lesson.name} {seed}"))
    step = learner.rng.randint(1, len(lesson.steps))
    tutor.go_to(lesson)
    write_progress(tutor.workspace.root, tutor.progress.move(lesson, Position(step, Stage.RED)))
    learner.jump_to(step)

    for _ in range(SAVES_OFF_THE_SCRIPT):
        for _ in range(learner.rng.randint(1, 3)):
            learner.wander()
        save(tutor.workspace, learner.get_files())
        verdict = check_against_pytest(tutor)
        if tutor.lesson is not lesson:
            return

    seen = []
    while not tutor.progress.is_done(lesson):
        page = tutor.get_page(verdict)
        learner.obey(page, tutor.position)
        state = tutor.position, learner.get_files()
        assert state not in seen, f"Doing this led nowhere: {page}"
        seen.append(state)
        save(tutor.workspace, learner.get_files())
        verdict = tutor.check().verdict
