import pytest

from bulls_cows.tdd.learn.course.settings import read_settings

BUG = '[[bugs]]\nname = "a"\nold = "a"\nnew = "b"\nhints = ["rule", "symptom", "input"]'


def read(folder, text):
    (folder / "lesson.toml").write_bytes(text.encode("utf-8-sig"))
    return read_settings(folder)


def test_a_file_as_windows_saves_it_is_read(tmp_path):
    settings = read(tmp_path, f'promise = "All."\n{BUG}'.replace("\n", "\r\n"))

    assert (settings.promise, settings.bugs[0].new) == ("All.", "b")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "missing required field `promise`"),
        ('promise = ""\nopen = 1', r"Expected `bool`.*open"),
        ('promise = ""\nopne = true', "unknown field `opne`"),
        ('promise = ""\nneeds = [1]', r"Expected `str`.*needs"),
        ('promise = ""\n' + BUG.replace(', "input"', ""), r"length >= 3.*hints"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, text, words):
    with pytest.raises(ValueError, match=words):
        read(tmp_path, text)
