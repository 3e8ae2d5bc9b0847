import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bulls_cows.tdd.classroom.gradebook import HandInMark, read_gradebook
from bulls_cows.tdd.classroom.names import Platform, Sender
from bulls_cows.tdd.running.errors import TutorError

MOODLE = [
    ["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"],
    ["Participant 71", "Zoë Adams", "", "20.00", "-"],
    ["Participant 72", "Bo Brown", "3.00", "20.00", "Monday, 3 March 2025, 9:30 AM"],
]
CANVAS = [
    ["Student", "ID", "Section", "Essay (4)", "Leap (5)", "Current Score"],
    ["", "", "", "Manual Posting", "", ""],
    ["    Points Possible", "", "", "10.00", "40.00", "(read only)"],
    ["Adams, Zoë", "71", "A", "9.00", "", "90.00"],
    ["Brown, Bo", "72", "A", "", "EX", ""],
]
MOODLES_71 = Sender("Zoë", "71", Platform.MOODLE)


def fill_in(book, marks):
    return book.fill_in([HandInMark(*mark) for mark in marks])


def save(rows, delimiter=",", encoding="utf-8", end="\n"):
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=delimiter, lineterminator=end).writerows(rows)
    return text.getvalue().encode(encoding)


def changed(rows, row, column, value):
    rows = [list(one) for one in rows]
    rows[row][column] = value
    return rows


@pytest.fixture
def read(tmp_path):
    def run(content, column=None, lessons=("leap",)):
        (tmp_path / "book.csv").write_bytes(content)
        return read_gradebook(tmp_path / "book.csv", column, list(lessons))

    return run


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    name=st.text('aë ,;"=\n', max_size=8),
    delimiter=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "cp1252"]),
    end=st.sampled_from(["\n", "\r\n"]),
)
def test_only_the_marks_change_however_the_file_was_saved(read, name, delimiter, encoding, end):
    rows = changed(MOODLE, 1, 1, f"Zoë {name}")
    book = read(save(rows, delimiter, encoding, end))

    fill_in(book, [("Zoë", MOODLES_71, 87.5)])

    assert book.write() == save(changed(rows, 1, 2, "17.50"), delimiter, encoding, end)


@pytest.mark.parametrize(
    ("maximum", "delimiter", "cell"),
    [("20", ",", "17.50"), ("20", ";", "17,50"), ("20,00", ",", "17,50"), ("20.00", ";", "17.50")],
)
def test_a_mark_is_written_as_the_files_own_numbers_are(read, maximum, delimiter, cell):
    book = read(save(changed(MOODLE, 1, 3, maximum), delimiter))
    fill_in(book, [("Zoë", MOODLES_71, 87.5)])
    assert book.rows[1][2] == cell


@pytest.mark.parametrize(
    ("column", "at", "cell"), [(None, 4, "20.00"), ("essay", 3, "5.00"), ("4", 3, "5.00")]
)
def test_canvass_column_is_the_lessons_or_the_one_that_is_named(read, column, at, cell):
    book = read(save(changed(CANVAS, 3, 3, "")), column)
    fill_in(book, [("Zoë", Sender("zoë", "71", Platform.CANVAS), 50)])
    assert book.write() == save(changed(changed(CANVAS, 3, 3, ""), 3, at, cell))


def test_whoever_is_unmatched_is_named_and_no_cell_of_theirs_changes(read):
    book = read(save(CANVAS))

    remarks = fill_in(
        book,
        [("Zoë", MOODLES_71, 50), ("Bo", Sender("bo", "72", Platform.CANVAS), 50), ("Cy", None, 9)],
    )

    assert book.write() == save(CANVAS)
    assert remarks == [
        "Zoë is not in the gradebook",
        "Brown, Bo has EX in the gradebook, which stays. My mark is 20.00",
        "Cy is not in the gradebook",
        "Adams, Zoë has no hand-in",
    ]


def test_no_mark_is_no_zero_and_two_marks_for_one_id_are_none(read):
    book = read(save(MOODLE))
    marks = [("Zoë", MOODLES_71, 1), ("Zoë 2", MOODLES_71, 2)]

    remarks = fill_in(book, [*marks, ("Bo", Sender("Bo", "72", Platform.MOODLE), None)])

    assert (book.write(), len(remarks)) == (save(MOODLE), 3)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "not a gradebook"),
        (b"PK\x03\x04\x00\xff", "not as a workbook"),
        (save(MOODLE, encoding="utf-16"), "UTF-16"),
        (save(changed(MOODLE, 1, 3, "Pass, Fail")), "the maximum is 'Pass, Fail'"),
        (save(changed(CANVAS, 0, 4, "Exam (5)")), r"--column: Essay \(4\); Exam \(5\)"),
    ],
    ids=["empty", "xlsx", "utf-16", "a scale", "which column"],
)
def test_a_file_that_cannot_be_filled_in_is_refused_with_the_cause(read, content, words):
    with pytest.raises(TutorError, match=words):
        read(content)


@pytest.mark.parametrize(("mark", "remarks"), [(15, 0), (50, 1)])
def test_a_mark_that_the_teacher_entered_stays_and_is_named_if_it_differs(read, mark, remarks):
    book = read(save(MOODLE[::2]))

    said = fill_in(book, [("Bo", Sender("Bo Brown", "72", Platform.MOODLE), mark)])

    assert book.write() == save(MOODLE[::2])
    assert said == ["Bo Brown has 3.00 in the gradebook, which stays. My mark is 10.00"] * remarks


@pytest.mark.parametrize("preamble", [b"", b"sep=;\n", b"\xef\xbb\xbfsep=;\n"])
def test_todays_headings_and_excels_first_line_are_read_and_kept(read, preamble):
    rows = changed(changed(MOODLE, 0, 3, "Maximum grade"), 0, 0, "IDENTIFIER")
    book = read(preamble + save(rows, ";"))

    fill_in(book, [("Zoë", MOODLES_71, 87.5)])

    assert book.write() == preamble + save(changed(rows, 1, 2, "17.50"), ";")


TEAMS = [
    ["Identifier", "Full name", "Group", "Grade", "Maximum grade"],
    ["Participant 7", "Ann Adams", "Team Blue", "", "10"],
    ["Participant 8", "Bo Brown", "Team_Red?", "", "10"],
    ["Participant 9", "Cy Clark", "Team_Red?", "", "10"],
]


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Team Red", ["", "5.00", "5.00"]),
        ("Team Green", ["", "", ""]),
        ("Team Blue-Ann Adams", ["5.00", "", ""]),  # Before version 4.1, each member has a folder.
        ("Team Blue-Participant", ["5.00", "", ""]),
        ("Di Dunn", ["", "", ""]),  # From another assignment, which numbers its pupils anew.
    ],
)
def test_a_mark_goes_only_to_those_who_handed_the_work_in(read, name, cells):
    book = read(save(TEAMS))

    fill_in(book, [(name, Sender(name, "7", Platform.MOODLE), 50)])

    assert [row[3] for row in book.rows[1:]] == cells
