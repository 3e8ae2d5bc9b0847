import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bulls_cows.tdd.classroom import unpack
from bulls_cows.tdd.classroom.split import expand
from tests.tdd.classroom.zips import (
    TAR_MODES,
    link,
    pack,
    pack_as,
    read_marks,
    within,
    work,
    write,
)

CLONE = {
    "README.md": "",
    "LICENSE": "",
    "bulls_cows/tdd/learn/workspace/template/mygame/game.py": "template",
    "tests/tdd/learn/samples/mygame/game.py": "sample",
}
ONE_PUPILS = [
    work("A"),
    work("A", "my-game"),
    work("A", "Desktop/school/my-game"),
    {**work("A"), "README.md": "", "notes.txt": "", "my-game.zip": pack(work("older"))},
    {**work("A"), **work("older", "backup")},
    {**work("A", "my-game"), "essay.docx": "", "pictures/a.png": ""},
    {**work("A", "my-game"), **work("older", "my-game - Copy"), "my-game.zip": pack(work("A"))},
    {**work("A", "my-game"), "screenshot_20250301_093000_red.png": ""},
    {**work("A", "my-game"), **CLONE},
    {**work("A", "tdd"), **CLONE},
    {**work("A", "tdd"), "README.md": ""},
    {**work("A", "my-game"), "pyvenv.cfg": "", **work("installed", "lib/x")},
    {"my-game.zip": pack(work("A")), "essay.pdf": ""},
]


@pytest.mark.parametrize("contents", ONE_PUPILS)
def test_one_pupils_work_is_one_row_alone_or_in_a_class(rows, contents):
    files = {**within("class/ann", contents), "class/bob.zip": pack(contents)}
    assert rows(files, "class") == {"ann": "A", "bob": "A"}
    assert list(rows({}, "class/ann").values()) == ["A"]
    assert rows({}, "class/bob.zip") == {"bob": "A"}


def test_gradescopes_submission_is_one_row_whatever_it_holds(rows):
    files = within("autograder/submission", {"tdd.zip": pack(work("A")), "essay.pdf": ""})
    assert rows(files, "autograder/submission") == {"submission": "A"}


def test_a_class_may_have_just_one_pupil(rows):
    assert rows({"class/ann.zip": pack(work("A"))}, "class") == {"ann": "A"}


def test_what_cannot_be_read_gets_a_row_that_says_what_it_is(rows):
    files = {"ann.zip": pack(work("A")), "bob.7z": "", "cy.pdf": "", "di.ZIP": "cut", "ed/a.py": ""}
    assert rows(within("class", files), "class") == {
        "ann": "A",
        "bob": "a .7z file cannot be read, only a zip or a tar file",
        "cy.pdf": "there is no workspace in it, only cy.pdf",
        "di": "this zip cannot be read: File is not a zip file",
        "ed": "there is no workspace in it, only a.py",
    }


def test_a_pupil_who_forgot_the_workspace_is_one_row(rows):
    assert rows({"ann/a.py": "", "ann/b.py": "", **within("bob", CLONE)}, "ann") == {
        "ann": "there is no workspace in it, only a.py, b.py"
    }
    assert rows({}, "bob") == {"bob": "there is no workspace in it, only LICENSE"}


@pytest.mark.parametrize("arguments", ["class", "class/*"])
def test_litter_and_the_reports_own_files_get_no_row(rows, arguments):
    litter = ["marks.csv", "Thumbs.db", ".DS_Store", "out.txt", "pages/ann.md", "v/pyvenv.cfg"]
    files = {**dict.fromkeys(litter, ""), **work("A", "ann"), **work("", "__MACOSX/ann")}
    found = rows(within("class", files), arguments, ignored=["class/out.txt", "class/pages"])
    assert found == {"ann": "A"}


@pytest.mark.parametrize("name", ["mygame", "my-game", "tests", "tutor-b", "bulls_cows"])
def test_a_pupils_folder_may_have_a_name_that_means_something_elsewhere(rows, name):
    files = {**work("A", "class/ann"), **work("B", f"class/{name}")}
    assert rows(files, "class") == {"ann": "A", name: "B"}


def test_a_zip_unpacked_among_the_rest_hides_nobody(rows):
    files = {**work("A"), "pytest.ini": "", "bob.zip": pack(work("B")), **work("C", "my-game")}
    assert rows(within("class", files), "class") == {"class": "A", "bob": "B", "my-game": "C"}


def test_groups_are_found_whatever_their_names_and_sizes(rows):
    files = {
        **work("A", "tutor-group-b/ann"),
        **work("B", "tutor-group-b/bob"),
        "TDD 9:3/cy.zip": pack(work("C")),
        "TDD 9:3/di.pdf": "",
    }
    assert rows({"all.zip": pack(within("wrapper", files))}, "all.zip") == {
        "TDD 9:3/cy": "C",
        "TDD 9:3/di.pdf": "there is no workspace in it, only di.pdf",
        "tutor-group-b/ann": "A",
        "tutor-group-b/bob": "B",
    }


def test_what_is_named_twice_is_counted_once(rows):
    files = {**work("A", "class/ann"), **work("B", "class/bob")}
    assert rows(files, "class/ann", "class", "./class") == {"ann": "A", "bob": "B"}


def test_a_link_between_pupils_is_followed_unless_it_leads_to_what_is_there_already(rows, tmp_path):
    write(tmp_path, {**work("A", "class/ann"), **work("B", "elsewhere")})
    links = {"back": ".", "up": "..", "al": "ann", "bob": "../elsewhere", "bob2": "../elsewhere"}
    for name, target in {**links, "cy": "gone"}.items():
        link(tmp_path / "class" / name, target)
    assert rows({}, "class") == {"ann": "A", "bob": "B", "cy": "it is a link to nothing"}


def test_a_link_in_a_pupils_folder_does_not_bring_in_anothers_work(rows, tmp_path):
    write(tmp_path, {**work("A", "class/ann/my-game"), "class/bob/.keep": ""})
    link(tmp_path / "class/bob/my-game", "../ann/my-game")
    assert rows({}, "class") == {"ann": "A", "bob": "my-game: it is a link"}


def test_an_argument_that_is_not_there_gets_a_row_even_inside_another(rows):
    assert rows(work("A", "ann"), ".", "c*") == {
        "ann": "A",
        "c*": "there is no such file or folder",
    }


def test_limits_are_for_each_pupil_and_an_environment_does_not_count(rows, monkeypatch):
    monkeypatch.setattr(unpack, "MAX_UNPACKED", 100)
    venv = {".venv/pyvenv.cfg": "", ".venv/lib/big.py": "x" * 9999, ".git/big": "x" * 9999}
    download = {f"{name}.zip": pack({**work(name * 60), **venv}) for name in "abc"}
    assert rows({"all.zip": pack(download)}, "all.zip") == {name: name * 60 for name in "abc"}


def test_a_bomb_of_zips_in_zips_is_one_row(rows, monkeypatch):
    monkeypatch.setattr(unpack, "MAX_ARCHIVES", 20)
    bomb = pack({"x": ""})
    for _ in range(6):
        bomb = pack({f"{number}.zip": bomb for number in range(8)})
    found = rows({"class/ann.zip": bomb, "class/bob.zip": pack(work("B"))}, "class")
    assert found.keys() == {"ann", "bob"}
    assert "more than the limit" in found["ann"]


def test_wildcards_are_expanded_but_a_name_that_exists_is_taken_as_it_is(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, dict.fromkeys(["a1", "a2", "b[1]", "b1"], ""))
    assert [expand(one) for one in ("a*", "b[1]", "c*")] == [["a1", "a2"], ["b[1]"], ["c*"]]


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert list(map(Path, expand("~/class"))) == [tmp_path / "class"]


NAMES = ["Ann Adams", "Christopher Lee", "Christopher Lewis", "Zoë", "李雷", "O'Neil", "J. Doe"]
SUFFIXES = st.sampled_from([".zip", ".zip", ".zip", *TAR_MODES])
LAYOUTS = ["own", "moodle", "flat moodle", "canvas", "blackboard"]


@st.composite
def hand_ins(draw, layout, number):
    """Return one pupil's files, a word of their row's name, and a word of what the row finds."""
    name, code = draw(st.sampled_from(NAMES)), f"code {number}."
    older = pack(work("older"))
    kind = draw(st.sampled_from(["folder", "archive", "archive", "7z", "damaged", "loose"]))
    contents = draw(st.sampled_from(ONE_PUPILS))
    contents = {path: code if content == "A" else content for path, content in contents.items()}
    contents = {path: pack(work(code)) if ".zip" in path else contents[path] for path in contents}
    suffix = draw(SUFFIXES)
    file, content, found = {
        "7z": (".7z", "", ".7z"),
        "damaged": (suffix, "damaged", "cannot be read"),
        "loose": (".py", "", ".py"),
    }.get(kind) or (suffix, pack_as(suffix, contents), code)
    if layout == "own":
        name = f"{name} {number}"
        if kind == "folder":
            return within(name, contents), name, code
        return {f"{name}{file}": content}, name, found
    if layout == "canvas":
        name = "".join(filter(str.isalpha, name.lower()))
        start = f"{name}_{draw(st.sampled_from(['', 'LATE_']))}{number}"
        files = {f"{start}_502_my-game-1{file}": content, f"{start}_501_notes.py": ""}
    elif layout == "blackboard":
        name = f"user_{number}"
        start = f"Bulls_and Cows_{name}_attempt_2025-03-0"
        files = {f"{start}2-09-00-00_my-game{file}": content, f"{start}2-09-00-00.txt": ""}
        files |= {f"{start}1-09-00-00_my-game.zip": older} if found == code else {}
        name = str(number)
    else:
        start = f"{name}_{number}_assignsubmission"
        gap = "_" if layout == "flat moodle" else draw(st.sampled_from(["/", "_/"]))
        files = {f"{start}_file{gap}work{file}": content, f"{start}_onlinetext{gap}text.html": ""}
    return files, name, found


@st.composite
def classes(draw):
    """Return the files, and what each pupil's row should be like."""
    files, pupils = {}, []
    for group in draw(st.sampled_from([[""], ["wrapper"], ["group a", "tutor-group-b"]])):
        layout = draw(st.sampled_from(LAYOUTS))
        contents = {"grades.csv": "", ".DS_Store": ""}
        for word in ("first", "second"):  # Two workspaces are what tell a group from a pupil.
            contents[f"{word} {len(pupils)}.zip"] = pack(work(f"code {word} {len(pupils)}."))
            pupils.append((f"{word} {len(pupils)}", f"code {word} {len(pupils)}."))
        for _ in range(draw(st.integers(0, 4))):
            own, name, found = draw(hand_ins(layout, 100 + len(pupils)))
            contents |= own
            pupils.append((name, found))
        if group and draw(st.booleans()):
            files[f"{group}.zip"] = pack(contents)
        else:
            files |= within(group, contents)
    if draw(st.booleans()):
        return within("class", files), "class", pupils
    suffix = draw(SUFFIXES)
    return {f"class{suffix}": pack_as(suffix, files)}, f"class{suffix}", pupils


@given(classes())
def test_every_pupil_gets_exactly_one_row_with_their_own_work_in_it(generated):
    files, argument, pupils = generated
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as scratch:
        write(Path(folder), files)
        found = read_marks([Path(folder, argument)], Path(scratch))
    assert len(found) == len(pupils)
    for name, word in pupils:
        own = [row for row in found if name in row and word in found[row]]
        assert len(own) >= pupils.count((name, word))
