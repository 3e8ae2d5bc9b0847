from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bulls_cows.classroom.feedback import name_files, write_page
from bulls_cows.classroom.marking import Loss
from tests.classroom.pupils import entry_for, result_missing
from tests.learn.learner import COUNTING


def test_each_point_that_was_lost_has_its_reason():
    loss = Loss("Your code breaks this rule: A cow is a cow.", "get_cows_count('1', '1')")

    page = write_page(entry_for("Al", result_missing(0, code_loss=loss)))

    assert "## counting: 43.8 of 100" in page
    assert f"Code: 0 of 50. {loss.reason}\n\n```\n{loss.details}\n```" in page
    assert f"- {COUNTING.bugs[0].hints[0]}" in page
    assert COUNTING.bugs[1].hints[0] not in page


def test_the_teachers_notes_are_not_on_the_page():
    entry = entry_for("Al", result_missing(), notes="the tests are identical to those of Bo")
    assert "Bo" not in write_page(entry)


def test_work_that_was_not_checked_is_given_the_reason_and_no_zero():
    page = write_page(entry_for("Al", problem="it is a .7z file"))
    assert "no mark yet, since it could not be checked: it is a .7z file." in page
    assert "0" not in page


def test_a_pupils_text_stays_text():
    text = "<b>[a](b)</b> ![c](d) *e*"
    loss = Loss(text, f"```\n{text}")

    html = MarkdownIt().render(write_page(entry_for(text, result_missing(code_loss=loss))))

    assert not any(tag in html for tag in ("<b>", "<a ", "<img", "<em>"))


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
