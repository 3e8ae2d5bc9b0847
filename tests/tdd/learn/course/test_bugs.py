from textwrap import dedent

from bulls_cows.tdd.learn.course.bugs import read_bug_file, read_bug_table
from bulls_cows.tdd.learn.course.settings import BugSettings
from bulls_cows.tdd.running.snapshot import read_source

CODE = {"a.py": b"def a(): return 1\n", "b.py": b"def b(): return 22\n"}


def make_bug(old, new):
    table = BugSettings(name="off", hints=[], old=old, new=new)
    return read_bug_table(table, CODE, modules=list(CODE))


def test_a_file_is_appended_to_the_module_that_it_breaks_whatever_helpers_it_has(tmp_path):
    path = tmp_path / "is_off.py"
    source = '''\
        """Rule.
        Symptom."""
        def helper(): return 3
        def b(): return helper()
    '''
    path.write_text(dedent(source))

    bug = read_bug_file(path, CODE)

    assert bug.name == "is off"
    assert bug.hints == ["Rule.", "Symptom."]
    assert bug.code["b.py"].count(b"def b") == 2
    assert bug.code["a.py"] == CODE["a.py"]


def test_a_table_replaces_a_text_that_stands_there_once():
    bug = make_bug(old="1", new="3")
    assert bug.code["a.py"] == b"def a(): return 3\n"


def test_a_text_that_stands_there_twice_or_not_at_all_makes_no_bug():
    assert make_bug(old="2", new="3") is None
    assert make_bug(old="9", new="3") is None


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "a").write_bytes("a\r\n".encode("utf-8-sig"))
    assert read_source(tmp_path / "a") == b"a\n"
