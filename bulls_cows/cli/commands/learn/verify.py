"""Wire `learn verify`, which tries out a teacher's own lessons."""

from argparse import Namespace

from bulls_cows.tdd.learn.authoring.bug_list import describe_lesson, describe_misses
from bulls_cows.tdd.learn.authoring.course_bugs import plant_bugs
from bulls_cows.tdd.learn.authoring.verify import ModelLearner
from bulls_cows.tdd.learn.course.catalogue import LessonError, find_folders, load_course
from bulls_cows.tdd.learn.course.faults import LessonFault
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.running.runner import Runner
from bulls_cows.tdd.verdicts.quoting import keep_indented


def verify(args: Namespace, runner: Runner) -> int:
    try:
        course = load_course(args.folder)
    except LessonError as error:
        _print_faults(error.faults)
        return 1
    folders = find_folders(args.folder)
    results = [_verify(lesson, course, runner) for lesson in course if lesson.folder in folders]
    return 0 if all(results) else 1


def _verify(lesson: Lesson, course: list[Lesson], runner: Runner) -> bool:
    print(f"{lesson.name}: ", end="", flush=True)
    try:
        plant_bugs([lesson], runner)
        faults = list(ModelLearner(lesson, course, runner).find_faults())
    except LessonError as error:
        faults = error.faults
    print("not yet." if faults else "a model learner finishes it.")
    _print_faults(faults)
    if lesson.planted:
        text = "\n".join([*describe_lesson(lesson), "", *describe_misses(lesson, runner), ""])
        print(*map(keep_indented, text.split("\n")), sep="\n")
    return not faults


def _print_faults(faults: list[LessonFault]) -> None:
    for fault in faults:
        for line in str(fault).split("\n"):
            print(keep_indented(line))
