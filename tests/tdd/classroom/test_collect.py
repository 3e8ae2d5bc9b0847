import errno
from pathlib import Path

import pytest

from bulls_cows.tdd.classroom.collect import open_parcel
from bulls_cows.tdd.classroom.split import split_class
from tests.tdd.classroom.zips import pack, within, work, write

ATTEMPT = "class/Lab_ann_attempt_2025-03-0"


@pytest.fixture
def hand_ins(tmp_path, monkeypatch, scratch):
    monkeypatch.chdir(tmp_path)

    def run(contents, argument="class"):
        write(tmp_path, contents)
        return list(map(open_parcel, split_class([argument], scratch)))

    return run


def fail_for(monkeypatch, method, name, error):
    """Make a method of Path fail for the files or folders of one name."""
    real = getattr(Path, method)

    def fake(path, *arguments, **options):
        if path.name == name:
            raise error
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, method, fake)


def test_the_workspace_column_leads_to_the_workspace_or_to_the_pupils_archive(hand_ins):
    files = {**work("", "Al/my-game"), "Bo.zip": pack(work("", "my-game")), "Cy/essay.docx": ""}
    write(Path(), {"all.zip": pack(files)})
    for top in ("class", "all.zip"):
        found = [one.workspace for one in hand_ins(within("class", files), top)]
        assert found == [f"{top}/Al/my-game", f"{top}/Bo.zip", f"{top}/Cy"]


def test_other_files_and_other_workspaces_are_noted_and_cost_nothing(hand_ins):
    files = {**work("", "my-game"), **work("", "my-game copy"), "essay.docx": ""}
    [one] = hand_ins(within("class/ann", files))
    assert (one.problem, one.is_whole) == ("", True)
    assert one.notes == (
        "it holds 2 workspaces, and class/ann/my-game was marked",
        "it also holds essay.docx",
    )


def test_of_canvass_uploads_the_last_is_marked_and_lateness_is_noted(hand_ins):
    names = ["ann_LATE_1_999_my-game.zip", "ann_LATE_1_1000_my-game-1.zip"]
    [one] = hand_ins(within("class", dict.fromkeys(names, pack(work("")))))
    assert one.workspace == f"class/{names[1]}"
    assert "it was handed in late" in one.notes


def test_of_blackboards_attempts_the_latest_is_marked(hand_ins):
    files = {f"{ATTEMPT}{day}-09-00-00_a.zip": pack(work("")) for day in (1, 2)}
    [one] = hand_ins({**files, f"{ATTEMPT}2-09-00-00.txt": "receipt"})
    assert one.workspace == f"{ATTEMPT}2-09-00-00_a.zip"
    assert one.notes == ("it has 2 attempts, and that of 2025-03-02-09-00-00 was marked",)


def test_an_earlier_attempt_does_not_stand_in_for_one_that_cannot_be_read(hand_ins):
    files = {f"{ATTEMPT}1-09-00-00_a.zip": pack(work("")), f"{ATTEMPT}2-09-00-00_a.7z": ""}
    [one] = hand_ins(files)
    assert not one.is_whole
    assert one.problem.startswith("a later attempt")


def test_a_long_list_of_files_is_cut_short(hand_ins):
    [one] = hand_ins({f"class/{number}.py": "" for number in range(7)})
    assert one.problem.endswith("only 0.py, 1.py, 2.py, 3.py, 4.py, and 2 more")


@pytest.mark.parametrize("folder", ["ann", "tests", "mygame"])
def test_a_folder_that_cannot_be_read_is_a_loss(hand_ins, monkeypatch, folder):
    fail_for(monkeypatch, "iterdir", folder, PermissionError(errno.EACCES, "Permission denied"))
    [one] = hand_ins(work("", "class/ann"))
    assert not one.is_whole
    assert one.problem.endswith("it cannot be read: Permission denied")


def test_a_full_disk_is_a_problem_and_not_an_error(hand_ins, monkeypatch):
    fail_for(monkeypatch, "open", "0", OSError(errno.ENOSPC, "No space left"))
    [one] = hand_ins({"class/ann.zip": pack(work(""))})
    assert (one.problem, one.is_whole) == ("mygame/game.py was left out: No space left", False)


CODE = {"mygame/leap.py": "code"}
TESTS = {"tests/test_leap.py": "tests"}


@pytest.mark.parametrize(
    "files",
    [
        {"ann_1_5001_code.zip": pack(CODE), "ann_1_5002_tests.zip": pack(TESTS)},
        {
            "ann_1_5001_leap.py": "old",
            "ann_1_5002_test_leap.py": "tests",
            "ann_1_5003_leap-1.py": "code",
        },
        {
            "ann_1_5001_all.zip": pack(TESTS | {"mygame/leap.py": "old"}),
            "ann_1_5002_leap.py": "code",
        },
        within("Ann_7_assignsubmission_file", {"code.zip": pack(CODE), "test_leap.py": "tests"}),
        {
            "Ann_7_assignsubmission_file_leap.py": "code",
            "Ann_7_assignsubmission_file_t.zip": pack(TESTS),
        },
    ],
)
def test_the_files_of_one_upload_are_one_hand_in(hand_ins, files):
    [one] = hand_ins(within("class", files))
    by_name = {Path(path).name: content for path, content in one.files.items()}
    assert by_name == {"leap.py": b"code", "test_leap.py": b"tests"}


def test_half_of_an_upload_is_not_marked_if_the_other_half_is_lost(hand_ins):
    [one] = hand_ins(within("class/Ann_7_assignsubmission_file", {"a.py": "a", "tests.7z": ""}))
    assert not one.is_whole
    assert one.problem.startswith("tests.7z may be a part of it")


@pytest.mark.parametrize("sign", ["pytest.ini", "taxi/__init__.py"])
def test_a_package_with_its_tests_in_it_is_marked_from_the_folder_around_it(hand_ins, sign):
    files = dict.fromkeys([sign, "taxi/fare.py", "taxi/test_fare.py"], "1")
    [ann, _] = hand_ins(within("class/ann", files) | work("", "class/bo"))
    assert ann.files.keys() == files.keys()
