import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bulls_cows.tdd.classroom.collect import open_parcel
from bulls_cows.tdd.classroom.layout import arrange
from bulls_cows.tdd.classroom.rows import Marking, mark_hand_in
from bulls_cows.tdd.classroom.split import split_class
from bulls_cows.tdd.running.errors import TutorError
from tests.tdd.classroom.exam import ALL_TESTS, MODULE, RIGHT, TEST_FILE, mark, with_slips
from tests.tdd.classroom.zips import pack, within, write
from tests.tdd.learn.learner import COURSE

pytestmark = pytest.mark.slow

USES_A_HELPER = "from .rates import START\n" + RIGHT.replace("3 +", "START +")
READS_DATA = RIGHT.replace("3 +", "int(open(__file__[:-7] + 'start.txt').read()) +")
# The files of code, and the module from which the tests import.
CODE_LAYOUTS = [
    ({MODULE: RIGHT}, "mygame.fare"),
    ({"fare.py": RIGHT}, "fare"),
    (
        {"solution.py": RIGHT, "main.py": "from solution import fare\nfare(int(input()))"},
        "solution",
    ),
    ({"taxi/__init__.py": RIGHT}, "taxi"),
    ({"src/fare.py": RIGHT}, "src.fare"),
    ({"mygame/fare/__init__.py": RIGHT}, "mygame.fare"),
    ({"taxi/fare.py": READS_DATA, "taxi/start.txt": "3"}, "taxi.fare"),
    (
        {"taxi/__init__.py": "from .core import fare", "taxi/core.py": USES_A_HELPER}
        | {"taxi/rates.py": "START = 3"},
        "taxi",
    ),
]
TEST_PATHS = ["tests/test_fare.py", "test/test_it.py", "test_a.py", "checks/unit/fare_test.py"]
EXTRAS = [
    {},
    {"pytest.ini": "[pytest]\naddopts = -x -q"},
    {"pyproject.toml": "[project]\nname = 'taxi'"},
    {"conftest.py": ""},
    {"README.md": "Mine.", "old/fare.py": with_slips("day")},
]


def importing(module):
    return ALL_TESTS.replace("mygame.fare", module)


def find(marker, texts):
    files = {path: text.encode() for path, text in texts.items()}
    return arrange(files, marker.lesson, [marker.lesson])


@settings(max_examples=40, deadline=None)
@given(
    layout=st.sampled_from(CODE_LAYOUTS),
    test_path=st.sampled_from(TEST_PATHS),
    extra=st.sampled_from(EXTRAS),
    wrapper=st.sampled_from(["ann", "ann/homework", "ann.zip"]),
)
def test_a_zero_is_never_for_the_layout(marker, runner, layout, test_path, extra, wrapper):
    texts = layout[0] | {test_path: importing(layout[1])} | extra
    hand_in = {wrapper: pack(texts)} if wrapper.endswith(".zip") else within(wrapper, texts)
    with TemporaryDirectory() as folder:
        top = Path(folder)
        write(top, within("plain", texts) | within("class", hand_in | {"bo/mygame/a.py": ""}))
        command = [sys.executable, "-m", "pytest", "-p", "no:hypothesispytest"]
        subprocess.run(command, cwd=top / "plain", check=True, capture_output=True)

        [ann, _] = split_class([str(top / "class")], top)
        row = mark_hand_in(
            open_parcel(ann), Marking([*COURSE, marker.lesson], [marker], runner)
        ).row

    assert (row.name, row.mark, row.problem) == ("ann", 100, "")


def test_a_flat_folder_is_marked_like_any_other(marker):
    result = mark(marker, {"taxi.py": with_slips("most"), "test_taxi.py": importing("taxi")})
    assert (result.mark, result.origins) == (87.5, {MODULE: "taxi.py"})


@pytest.mark.parametrize(
    "texts",
    [
        {"test_fare.py": RIGHT + ALL_TESTS.replace("from mygame.fare import fare", "")},
        {"fare (1).py": RIGHT, "test_fare.py": importing("fare")},
        {"fare.py": RIGHT, "test_fare.py": ALL_TESTS},
        {MODULE: RIGHT, "mygame/test_fare.py": importing("fare")},
        {"fare.py.py": RIGHT, "test_fare.py.py": importing("fare")},
        {
            "src/taxi/__init__.py": RIGHT,
            "tests/test_taxi.py": importing("taxi"),
            "pyproject.toml": "[tool.pytest.ini_options]\npythonpath = ['src']",
        },
    ],
    ids=["one file", "renamed", "loose files", "side by side", "a dot too many", "src"],
)
def test_other_ways_to_hand_in_earn_the_same(marker, texts):
    assert mark(marker, texts).mark == 100


def test_of_two_files_with_the_code_the_one_that_the_tests_import_is_meant(marker):
    texts = {"a.py": RIGHT, "b.py": with_slips("day"), "test_it.py": importing("b")}
    assert find(marker, texts).origins == {MODULE: "b.py"}


def test_code_under_other_names_gets_no_mark(marker):
    texts = {"cab.py": "def price(km): ...", "test_cab.py": "import cab\ndef test_a(): ..."}
    with pytest.raises(TutorError, match=r"no file defines fare, .* cab\.py"):
        find(marker, texts)


def test_tests_in_a_spare_folder_or_about_other_code_are_left_out(marker):
    texts = {MODULE: RIGHT, "test_a.py": ALL_TESTS, "old/test_b.py": ALL_TESTS, "test_c.py": ""}

    work = find(marker, texts)

    assert work.test_files == ["test_a.py"]
    assert work.other_test_files == ["old/test_b.py", "test_c.py"]


def test_a_helper_is_found_as_part_of_the_package_tests_however_we_are_installed(marker):
    tests = ALL_TESTS.replace("mygame.fare", "tests.fakes")
    texts = {MODULE: RIGHT, "tests/fakes.py": "from mygame.fare import fare", TEST_FILE: tests}

    assert mark(marker, texts).mark == 100
