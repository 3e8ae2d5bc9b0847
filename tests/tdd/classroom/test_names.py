import pytest

from bulls_cows.tdd.classroom.names import Sender, choose_names, read_stamps


@pytest.mark.parametrize(
    ("name", "sender"),
    [
        ("Ann Adams_71_assignsubmission_file", ("Ann Adams", "71")),
        ("Ann Adams_71_assignsubmission_onlinetext_", ("Ann Adams", "71")),
        ("Ann Adams_71_assignsubmission_file_lab_1_2025_a.zip", ("Ann Adams", "71")),
        ("Default group_assignsubmission_file", ("Default group", "")),
        ("adamsann_1001_5001_my-game-1.zip", ("adamsann", "1001")),
        ("adamsann_LATE_1001_5001_test_1_234_a.py", ("adamsann", "1001")),
        ("कुमारअमित_101_5001_w.zip", ("कुमारअमित", "101")),
        ("adamsann_1001_text.html", ("adamsann", "1001")),
        ("LATE_anon_aB3dE_5001_my-game.zip", ("anon_aB3dE", "anon_aB3dE")),
        ("anon_12345_5001_my-game.zip", ("anon_12345", "anon_12345")),
        ("Lab_1_aadams_attempt_2025-03-01-09-30-00_my-game.zip", ("aadams", "")),
    ],
)
def test_a_platforms_stamp_names_the_sender(name, sender):
    assert read_stamps([name])[name].sender[:2] == sender


@pytest.mark.parametrize(
    "name",
    [
        "ann_1_5001_test_leap-2.py",
        "Ann_71_assignsubmission_file_test_leap.py",
        "Lab_ann_attempt_2025-03-01-09-30-00_test_leap.py",
    ],
)
def test_a_stamp_has_the_files_own_name(name):
    assert read_stamps([name])[name].file == "test_leap.py"


def test_blackboards_title_is_what_all_the_names_share():
    names = [f"Lab_1_{user}_attempt_2025-03-01-09-30-00.txt" for user in ("ann_lee", "bob_lee")]
    assert [stamp.sender.name for stamp in read_stamps(names).values()] == ["ann_lee", "bob_lee"]


@pytest.mark.parametrize(
    "names", [["lab_1_1001_ann.zip", "lab_1_1002_bob"], ["tdd_2025_03_ann.zip"], ["1_234_a"]]
)
def test_names_that_only_resemble_canvass_have_no_stamp(names):
    assert read_stamps(names) == {}


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        (["class/ann.tar.gz"], ["ann"]),
        (["class/ann/my-game", "class/bob/my-game"], ["ann", "bob"]),
        (["class/a/ann.zip", "class/b/ann.zip", "class/b/bob"], ["a/ann", "b/ann", "b/bob"]),
        (["class/ann.zip", "class/ann.7z"], ["ann.zip", "ann.7z"]),
        (["class/ann", "class/Ann"], ["ann", "Ann (2)"]),
    ],
)
def test_a_row_is_named_by_the_part_of_its_path_that_differs(paths, names):
    assert choose_names([(path.split("/"), None) for path in paths]) == names


def test_namesakes_are_told_apart_by_their_ids_and_then_by_their_folders():
    rows = [("a", "71"), ("a", "72"), ("b", "72")]
    names = choose_names([([folder, id_], Sender("Ann", id_)) for folder, id_ in rows])
    assert names == ["Ann (71)", "a/Ann (72)", "b/Ann (72)"]
