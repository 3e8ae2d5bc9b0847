import zipfile

import pytest

from bulls_cows.classroom import unpack
from bulls_cows.classroom.items import Browser, find_item
from bulls_cows.running.errors import TutorError
from tests.classroom.zips import link, pack, pack_as, write


@pytest.fixture
def copy(tmp_path, scratch):
    def run(name, contents):
        """Return every file that was written, and what was left out."""
        write(tmp_path, contents)
        target = scratch / "a" / "out"
        target.parent.mkdir()
        item = find_item(tmp_path / name, name)
        left_out = unpack.unpack(item, Browser(scratch, (), 0), target)
        paths = [path for path in scratch.rglob("*") if path.is_file()]
        return {path.relative_to(target).as_posix(): path.read_text() for path in paths}, left_out

    return run


@pytest.mark.parametrize("suffix", [".zip", ".tgz"])
@pytest.mark.parametrize(
    "name", ["../x", "a/../../x", "C:/x", ".. /x", "a/NUL.txt", "a/" * 50 + "x"]
)
def test_nothing_is_written_outside_the_folder(copy, name, suffix):
    files, [part] = copy(f"a{suffix}", {f"a{suffix}": pack_as(suffix, {name: "", "good": ""})})
    assert files == {"good": ""}
    assert "not safe" in part.reason


def test_an_absolute_path_is_taken_to_start_at_the_folder(copy):
    assert copy("a.zip", {"a.zip": pack({"/x": "", "b\\c": ""})}) == ({"x": "", "b/c": ""}, [])


def test_a_tar_files_contents_may_come_in_any_order(copy):
    files = {"z": "1", "a/b": "2", "m": "3", "a/a": "4"}
    assert copy("a.tgz", {"a.tgz": pack_as(".tgz", files)}) == (files, [])


def test_a_file_that_is_too_large_costs_only_itself(copy, monkeypatch):
    monkeypatch.setattr(unpack, "MAX_BYTES", 9)
    files, [part] = copy("a", {"a/film.mp4": "x" * 10, "a/good": ""})
    assert files == {"good": ""}
    assert str(part).startswith("film.mp4 was left out: it is over")
    assert not part.matters


def test_damaged_code_matters_and_no_part_of_it_is_left(copy):
    data = pack({"a.py": "right"}, zipfile.ZIP_STORED).replace(b"right", b"wrong")
    files, [part] = copy("a.zip", {"a.zip": data})
    assert files == {}
    assert part.matters


@pytest.mark.parametrize("limit", ["MAX_UNPACKED", "MAX_FILES"])
def test_work_past_a_limit_is_refused_before_anything_is_written(copy, monkeypatch, scratch, limit):
    monkeypatch.setattr(unpack, limit, 1)
    with pytest.raises(TutorError, match="more than the limit"):
        copy("a.zip", {"a.zip": pack({"a": "x", "b": "x"})})
    assert not (scratch / "a/out").exists()


def test_a_link_is_followed_only_within_the_workspace(copy, tmp_path):
    write(tmp_path, {"ann/a.py": "own", "bob/b.py": "Bob's"})
    link(tmp_path / "ann/same.py", "a.py")
    link(tmp_path / "ann/b.py", "../bob/b.py")
    files, [part] = copy("ann", {})
    assert files == {"a.py": "own", "same.py": "own"}
    assert (str(part), part.matters) == ("b.py was left out: it is a link", True)
