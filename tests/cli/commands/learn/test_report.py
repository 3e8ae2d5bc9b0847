import csv
import json
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bulls_cows.cli.commands.learn import report
from bulls_cows.tdd.learn.workspace.folder import Workspace
from bulls_cows.terminal.own_files import write_whole
from tests.tdd.classroom import exam
from tests.tdd.classroom.pupils import FULL_MARKS
from tests.tdd.classroom.zips import pack, within, write
from tests.tdd.learn.learner import CODE, NO_BULLS, files, save
from tests.tdd.learn.three_files import ADULT, write_lesson

pytestmark = pytest.mark.usefixtures("share_runner")
WORKSHEET = """Identifier,Full name,Grade,Maximum Grade
Participant 71,Ann,,20.00
Participant 72,Bo,,20.00
"""
LAST_WEEK = "\ufeffworkspace,at\nlast week"


@pytest.fixture
def in_a_class(tmp_path, monkeypatch):
    """Ann has full marks, and Bo has handed in no workspace."""
    monkeypatch.chdir(tmp_path)
    save(Workspace(tmp_path / "class/Ann"), FULL_MARKS)
    save(Workspace(tmp_path / "class/Bo"), {"essay.docx": b""})


@pytest.mark.slow
def test_a_report_is_json_or_a_file_for_excel(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("learn start Zoë")
    [workspace] = json.loads(run("learn report . --json").out)["workspaces"]
    assert workspace["verdict"] == "I found no test so far."
    run("learn report Zoë --output marks.csv")
    assert (tmp_path / "marks.csv").read_text("utf-8").startswith("\ufeffworkspace,at,green,")


def test_a_report_that_finds_no_workspace_exits_with_1(run, tmp_path):
    result = run(["learn", "report", str(tmp_path)])
    assert result.status == 1
    assert "No workspace was found" in result.err


def test_the_screen_is_a_grid_with_words_only_for_problems(run, in_a_class):
    lines = run("learn report class --only counting").out.splitlines()

    assert [line.split() for line in lines[1:3]] == [["Ann", "100", "100.0"], ["Bo", "-", "-"]]
    assert lines[5].startswith("Bo has no mark: ")


@pytest.mark.slow
def test_one_run_writes_the_marks_and_a_page_for_each_pupil(run, in_a_class):
    result = run("learn report class --only counting --output marks.csv --feedback pages")

    with Path("marks.csv").open(encoding="utf-8-sig") as file:
        assert [row["counting"] for row in csv.DictReader(file)] == ["100", ""]
    assert sorted(path.name for path in Path("pages").iterdir()) == ["Ann.md", "Bo.md"]
    assert "Bo has no mark: " in result.out


@pytest.mark.slow
def test_what_a_report_wrote_into_the_class_is_no_pupil_next_time(run, in_a_class):
    command = "learn report class --only counting --output class/marks.csv --feedback class/pages"
    run(command)
    first = Path("class/marks.csv").read_bytes()

    assert run(command).status == 0
    assert Path("class/marks.csv").read_bytes() == first


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "status"),
    [("class/Ann --pass-mark 100", 0), ("class --pass-mark 0", 1), ("class --pass-mark 101", 2)],
)
def test_a_mark_that_is_too_low_or_missing_fails_a_pass_mark(run, in_a_class, arguments, status):
    assert run(f"learn report {arguments} --only counting").status == status


@pytest.mark.slow
def test_gradescope_gets_the_score_of_one_hand_in(run, in_a_class):
    run("learn report class/Ann --only counting --gradescope --output results.json")
    assert json.loads(Path("results.json").read_text())["score"] == 100


def test_gradescope_gets_results_even_if_there_is_no_workspace(run, in_a_class):
    result = run("learn report class/Bo --gradescope")
    assert "no mark" in json.loads(result.out)["output"]
    assert result.status == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "words"),
    [("class --gradescope", "there are 2"), ("class --only countin", "no lesson 'countin'")],
)
def test_wrong_arguments_are_refused(run, in_a_class, arguments, words):
    result = run(f"learn report {arguments}")
    assert result.status == 2
    assert words in result.err


@pytest.mark.slow
def test_ctrl_c_leaves_last_weeks_marks(run, in_a_class, monkeypatch):
    def interrupt(entries):
        raise KeyboardInterrupt

    write_whole(Path("marks.csv"), LAST_WEEK.encode())
    monkeypatch.setattr(report, "compare_pupils", interrupt)

    result = run("learn report class --only counting --output marks.csv")

    assert (result.status, result.err) == (130, "\nStopped. I have not written marks.csv.\n")
    assert Path("marks.csv").read_text("utf-8") == LAST_WEEK


def read_all(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
@settings(max_examples=20, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    pupils=st.sets(st.sampled_from(["ann", "bo", "cy"]), min_size=1),
    mistake=st.sampled_from(
        [
            "clas --output marks.csv",
            "class clas --output marks.csv --feedback pages",
            "empty --output marks.csv --feedback pages",
            "class --output class/{pupil}.zip",
            "class/{pupil}.zip --output class/{pupil}.zip",
            "class --output marks.csv --feedback class",
            "class --output marks.csv --feedback marks.csv",
            "class --output nowhere/marks.csv --feedback pages",
        ]
    ),
)
def test_nothing_is_overwritten_by_a_failure(run, tmp_path, monkeypatch, pupils, mistake):
    top = Path(mkdtemp(dir=tmp_path))
    zips = {f"class/{pupil}.zip": pack(files(NO_BULLS)) for pupil in pupils}
    save(Workspace(top), zips | {"marks.csv": LAST_WEEK.encode(), "pages/ann.md": b"Last week"})
    (top / "empty").mkdir()
    monkeypatch.chdir(top)
    before = read_all(top)

    result = run(f"learn report {mistake.format(pupil=min(pupils))}")

    assert result.status == 1
    assert read_all(top) == before


@pytest.mark.slow
@settings(max_examples=30, suppress_health_check=list(HealthCheck))
@given(
    command=st.sampled_from(
        [
            "stats --output {}",
            "learn report class --output {}",
            "learn report class --feedback {}",
            "learn report class --gradebook grades.csv --output {}",
            "learn report class --gradescope --output {}",
        ]
    ),
    target=st.sampled_from(["grades.csv", "exam/a.py", "class.zip", "edited.csv", "pages/Ann.md"]),
)
def test_no_output_replaces_a_file_of_the_users(run, tmp_path, monkeypatch, command, target):
    top = Path(mkdtemp(dir=tmp_path))
    monkeypatch.chdir(top)
    write(top, {"grades.csv": WORKSHEET, "exam/a.py": "a = 1", "class.zip": pack({"a.py": ""})})
    write(top, within("class/Ann_71_assignsubmission_file", FULL_MARKS) | {"pages/Bo.md": "Bo"})
    for edited in (Path("edited.csv"), Path("pages/Ann.md")):
        write_whole(edited, b"ours")
        edited.write_bytes(b"ours, with a comment")
    monkeypatch.setattr(report, "_mark", None)  # The clash is settled before any marking.
    before = read_all(top)

    result = run(command.format(target).replace("--feedback pages/Ann.md", "--feedback pages"))

    assert result.status == 1
    assert "this is a bug" not in result.err
    assert read_all(top) == before


@pytest.mark.slow
def test_a_lesson_of_three_files_is_marked_by_the_teachers_copy_alone(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_lesson(tmp_path / "own", ADULT + "--- mygame/unused.py\n")
    run("learn start ann --lessons own --only adult")
    test = "from mygame.adult import is_adult\ndef test_a():\n    assert is_adult(18)\n"
    (tmp_path / "ann/tests/test_mine.py").write_text(test)
    (tmp_path / "ann/mygame/adult.py").write_text("def is_adult(n):\n    return n > 17\n")
    stored = tmp_path / "ann/.tutor-lessons/adult/tutor-bugs.json"
    stored.write_text(stored.read_text().replace("age > 18", "age >= 18"))

    [row] = json.loads(run("learn report ann --lessons own --json").out)["workspaces"]

    assert (row["caught"], row["mark"]) == (1, 66.7)


@pytest.fixture
def from_moodle(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"grades.csv": WORKSHEET})
    write(tmp_path, within("class/Ann Adams_71_assignsubmission_file", FULL_MARKS))


@pytest.mark.slow
def test_marks_and_pages_go_home_to_moodle(run, from_moodle):
    command = "learn report class --only counting --gradebook grades.csv --output class/filled.csv"
    run(f"{command} --feedback class/pages.zip")

    result = run(f"{command} --feedback class/pages.zip")

    assert Path("class/filled.csv").read_text() == WORKSHEET.replace("Ann,,", "Ann,20.00,")
    assert "Bo has no hand-in." in result.err
    with ZipFile("class/pages.zip") as pages:
        assert pages.namelist() == ["Ann Adams_71_assignsubmission_file/feedback.md"]


def test_a_zip_of_pages_is_refused_for_groups(run, from_moodle):
    Path("grades.csv").write_text(
        "Identifier,Group,Grade,Maximum grade\nParticipant 1,Ann Adams,,9"
    )

    result = run("learn report class --gradebook grades.csv --output out.csv --feedback pages.zip")

    assert "Name a folder for --feedback" in result.err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("class --gradebook grades.csv", "needs --output"),
        ("class --column Leap", "only with --gradebook"),
        ("class --gradebook none.csv --output out.csv", "I cannot read none.csv"),
        ("bo --gradebook grades.csv --output out.csv", "No hand-in has an id"),
    ],
)
def test_a_gradebook_that_cannot_be_filled_in_stops_the_report(run, from_moodle, arguments, words):
    write(Path("bo"), FULL_MARKS)
    assert words in run(f"learn report {arguments}").err
    assert not Path("out.csv").exists()


@pytest.mark.slow
def test_the_screen_shows_where_code_that_passes_differs(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, within("fare", exam.LESSON) | within("ann", exam.answer(exam.CAPS_TOO_SOON)))

    result = run("learn report ann --lessons fare --code-weight 70")

    assert "1 pupil differs from your solution on fare(" in result.out
    assert "\n    def test_fare_" in result.out


@pytest.mark.slow
def test_a_mark_in_doubt_is_named_in_every_output_and_left_out_of_the_gradebook(run, from_moodle):
    write(Path("class/Bo_72_assignsubmission_file"), FULL_MARKS | {CODE: b"def ("})
    report = "learn report class --only counting"
    doubt = f"The code cannot be imported (SyntaxError). See {CODE}:1."

    filled = run(f"{report} --gradebook grades.csv --output filled.csv --feedback pages")
    as_json = run(f"{report} --json")

    assert Path("filled.csv").read_text() == WORKSHEET.replace("Ann,,", "Ann,20.00,")
    assert "The cell of Bo is left for you, since 50 is in doubt." in filled.err
    assert "1 of 2 marks" in filled.out
    assert "yet to confirm" in Path("pages/Bo.md").read_text("utf-8")
    assert [row["doubt"] for row in json.loads(as_json.out)["workspaces"]] == ["", doubt]
    assert doubt in as_json.err
