import zipfile

from hypothesis import given
from hypothesis import strategies as st

from bulls_cows.tdd.classroom.names import Platform, Sender
from bulls_cows.tdd.classroom.page_files import name_entries, name_files, pack
from tests.tdd.classroom import zips


def test_a_page_is_named_after_its_pupil():
    names = ["Zoë O'Neil", "../../x", "NUL", "zoë o neil", "???"]
    assert name_files(names) == [
        "Zoë-O-Neil.md",
        "x.md",
        "pupil-NUL.md",
        "zoë-o-neil-2.md",
        "pupil.md",
    ]


@given(st.lists(st.text(max_size=80) | st.sampled_from(["a", "A", "a-2", "../a"]), max_size=6))
def test_no_name_chooses_a_folder_or_takes_anothers_file(names):
    files = name_files(names)
    assert len({file.casefold() for file in files}) == len(names)
    assert not any(mark in file.removesuffix(".md") for file in files for mark in "/\\:.")


def test_a_name_keeps_its_combining_marks():
    assert name_files(["कुमार अमित"]) == ["कुमार-अमित.md"]


def test_moodle_gets_a_folder_that_it_can_split_at_underscores():
    senders = [
        Sender(name, number, Platform.MOODLE)
        for name, number in [("Ann Adams", "71"), ("../a_b", "72")]
    ]
    assert name_entries(["Ann", "a", "Cy"], [*senders, None]) == [
        "Ann Adams_71_assignsubmission_file/feedback.md",
        "a b_72_assignsubmission_file/feedback.md",
        "Cy.md",
    ]


def test_two_hand_ins_with_one_id_keep_a_page_each():
    assert len(set(name_entries(["a", "b"], [Sender("A", "1", Platform.MOODLE)] * 2))) == 2


def test_the_pages_are_packed_under_their_names(tmp_path):
    zips.write(tmp_path, {"ours": pack({"a.md": b"A"})})
    with zipfile.ZipFile(tmp_path / "ours") as archive:
        assert archive.read("a.md") == b"A"
