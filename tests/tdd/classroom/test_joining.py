from bulls_cows.tdd.classroom.joining import join
from bulls_cows.tdd.classroom.work import read_work
from tests.tdd.classroom.zips import pack, read_tree


def join_files(folder, contents):
    return read_work(join([read_tree(folder, name, contents) for name in contents])).files


def test_archives_share_their_folders_and_a_later_file_replaces_an_earlier(tmp_path):
    first = pack({"work/a.py": "old", "work/tests/b.py": "b"})
    second = pack({"work/a.py": "new", "work/tests/c.py": "c"})
    assert join_files(tmp_path, {"1.zip": first, "2.zip": second}) == {
        "a.py": b"new",
        "tests/b.py": b"b",
        "tests/c.py": b"c",
    }


def test_a_loose_file_replaces_its_namesake_in_any_folder(tmp_path):
    contents = {"1.zip": pack({"mygame/a.py": "old"}), "a.py": "new", "b.py": "b"}
    assert join_files(tmp_path, contents) == {"b.py": b"b", "mygame/a.py": b"new"}


def test_a_package_is_not_taken_for_a_wrapper(tmp_path):
    contents = {"1.zip": pack({"inner.zip": pack({"taxi/__init__.py": "a"})})}
    assert join_files(tmp_path, contents) == {"taxi/__init__.py": b"a"}
