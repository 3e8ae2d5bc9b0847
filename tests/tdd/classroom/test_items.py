import os

import pytest

from bulls_cows.tdd.classroom.items import read_item
from tests.tdd.classroom.zips import pack, pack_tar, read_tree, within


@pytest.fixture
def look_in(tmp_path):
    return lambda name, contents: read_tree(tmp_path, name, contents).inside


def test_a_folder_and_its_archives_look_alike_and_their_litter_is_left_out(look_in):
    litter = ["v/pyvenv.cfg", "v/lib/x.py", "__MACOSX/._a", ".git/HEAD", "~$essay.docx"]
    files = dict.fromkeys([*litter, "tutor-log.jsonl", "tests/a.py"], "")
    contents = {**within("a", files), "a.zip": pack(files), "a.tar": pack_tar(within(".", files))}
    for name in ("a", "a.zip", "a.tar"):
        found = [(item.label, item.is_folder) for item in look_in(name, contents)]
        assert found == [(f"{name}/tests", True), (f"{name}/tutor-log.jsonl", False)]


def test_finders_names_are_utf_8_with_their_accents_joined(look_in):
    data = pack({"Zoe??/a.py": ""}).replace(b"Zoe??", "Zoe\u0308".encode())
    assert [item.name for item in look_in("a.zip", {"a.zip": data})] == ["Zo\u00eb"]


def test_bytes_that_are_not_utf_8_are_replaced_and_their_folders_stay_apart(look_in):
    data = pack({"Zo?1/a": "", "Zo?2/a": ""}).replace(b"Zo?1", b"Zoe\x89")
    found = look_in("a.zip", {"a.zip": data.replace(b"Zo?2", b"Zoe\x82")})
    assert [item.name for item in found] == ["Zoe\ufffd", "Zoe\ufffd"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such pipes.")
def test_a_pipe_is_not_taken_for_a_file(tmp_path):
    os.mkfifo(tmp_path / "ann.zip")
    assert read_item(tmp_path / "ann.zip", "").fault == "it is neither a file nor a folder"
