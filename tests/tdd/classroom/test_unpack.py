import lzma
import zipfile

import pytest

from bulls_cows.tdd.classroom import unpack
from bulls_cows.tdd.classroom.work import read_work
from tests.tdd.classroom.zips import link, pack, pack_as, read_tree, write


@pytest.fixture
def copy(tmp_path):
    def run(name, contents):
        """Return every file that would be marked, and what was left out."""
        work = read_work(read_tree(tmp_path, name, contents))
        files = {path: text.decode() for path, text in work.files.items() if path[-1] != "/"}
        return files, work.losses + work.notes

    return run


@pytest.mark.parametrize("suffix", [".zip", ".tgz"])
@pytest.mark.parametrize(
    "name", ["../x", "a/../../x", "C:/x", ".. /x", "a/NUL.txt", "a/" * 50 + "x"]
)
def test_nothing_is_written_outside_the_folder(copy, name, suffix):
    files, left_out = copy(f"a{suffix}", {f"a{suffix}": pack_as(suffix, {name: "", "good": ""})})
    assert files == {"good": ""}
    assert "not safe" in left_out[-1]


def test_an_absolute_path_is_taken_to_start_at_the_folder(copy):
    assert copy("a.zip", {"a.zip": pack({"/x": "", "b\\c": ""})}) == ({"x": "", "b/c": ""}, [])


def test_a_tar_files_contents_may_come_in_any_order(copy):
    files = {"z": "1", "a/b": "2", "m": "3", "a/a": "4"}
    assert copy("a.tgz", {"a.tgz": pack_as(".tgz", files)}) == (files, [])


def test_a_file_that_is_too_large_is_not_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(unpack, "MAX_BYTES", 9)
    film, good = read_tree(
        tmp_path, "a.zip", {"a.zip": pack({"film": "x" * 10, "good": ""})}
    ).inside
    assert (film.path, film.fault) == (None, unpack.TOO_LARGE)
    assert good.path.exists()


def test_damaged_code_is_a_loss_and_no_part_of_it_is_read(tmp_path):
    data = pack({"a.py": "right"}, zipfile.ZIP_STORED).replace(b"right", b"wrong")
    work = read_work(read_tree(tmp_path, "a.zip", {"a.zip": data}))
    assert work.files == {}
    assert work.losses[0].startswith("a.py was left out")


@pytest.mark.parametrize("limit", ["MAX_UNPACKED", "MAX_FILES"])
def test_work_past_a_limit_is_refused_before_anything_is_written(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(unpack, limit, 1)
    monkeypatch.setattr(unpack, "MAX_GROWTH", 0)
    archive = read_tree(tmp_path, "a.zip", {"a.zip": pack({"a": "x", "b": "x"})})
    assert "more than the limit" in archive.fault
    assert not list(tmp_path.glob("scratch*/*"))


def test_a_link_is_followed_only_within_the_workspace(copy, tmp_path):
    write(tmp_path, {"ann/a.py": "own", "bob/b.py": "Bob's"})
    link(tmp_path / "ann/same.py", "a.py")
    link(tmp_path / "ann/b.py", "../bob/b.py")
    files, [part] = copy("ann", {})
    assert files == {"a.py": "own", "same.py": "own"}
    assert part == "b.py was left out: it is a link"


def test_an_archive_that_wants_too_much_memory_is_one_pupils_problem(rows, monkeypatch):
    def run_out(*_):
        raise MemoryError

    monkeypatch.setattr(lzma.LZMAFile, "read", run_out)

    [problem] = rows({"ann.tar.xz": lzma.compress(bytes(10_240))}, "ann.tar.xz").values()

    assert "more memory than there is" in problem
