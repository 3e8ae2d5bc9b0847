"""A teacher's report, beside that of 2.0.0, for classes in which no two hand-ins are alike."""

from time import perf_counter

from bulls_cows.tdd.learn.course.catalogue import choose_lessons
from bulls_cows.tdd.learn.workspace.folder import Workspace
from tests.benchmarks.measure import Figure
from tests.benchmarks.release import install_release
from tests.e2e.process import Terminal
from tests.tdd.classroom import exam
from tests.tdd.classroom.zips import within, write
from tests.tdd.learn.learner import COURSE, finish, save

ONLY = "game,assignment"
ANSWERS = [exam.RIGHT, exam.RIGHT, exam.CAPS_TOO_SOON, exam.with_slips("none")]


def measure(installed):
    write_classes(installed.folder)
    release = install_release(installed.folder)
    on_the_course = ["learn", "report", "class", "--only", ONLY, "--pass-mark", "100"]
    on_the_exam = ["learn", "report", "--lessons", "fare", "--only", "fare", "--pass-mark", "50"]
    for name, command in ("two lessons", on_the_course), ("an exam", [*on_the_exam, "sat/0"]):
        sixty, megabytes = installed.watch(*command)
        yield Figure(f"60 hand-ins, {name}", sixty, None, "s")
        yield Figure("  / release 2.0.0", sixty / release.watch(*command)[0], 1)
        yield Figure("  its memory, all processes together", megabytes, 300, "MB")
    seconds, megabytes = installed.watch(*on_the_exam, "sat")
    yield Figure("600 hand-ins of the exam / 60", seconds / sixty, 12)
    yield Figure("  its memory, all processes together", megabytes, 300, "MB")
    yield Figure("until its progress shows", wait_for_progress(installed), 1, "s")


def write_classes(folder):
    files = finish(*choose_lessons(COURSE, ONLY))
    for number in range(60):
        workspace = Workspace.create(folder / "class" / f"{number:02}", COURSE)
        mark = b"\nPUPIL = %d\n" % number
        save(workspace, {path: files[path] + mark for path in files if path.endswith(".py")})
    write(folder, within("fare", exam.LESSON))
    for number in range(600):
        mark = f"\nPUPIL = {number}\n"
        answer = exam.answer(ANSWERS[number % len(ANSWERS)] + mark, exam.ALL_TESTS + mark)
        write(folder, within(f"sat/{number // 60}/{number:03}", answer))


def wait_for_progress(installed):
    start = perf_counter()
    terminal = Terminal(f"learn report class --only {ONLY}", installed.program, installed.folder)
    terminal.wait_for("Marking 60")
    seconds = perf_counter() - start
    terminal.press("\x03")
    terminal.finish()
    return seconds
