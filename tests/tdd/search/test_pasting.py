from unicodedata import normalize

import pytest

from bulls_cows.tdd.mutation.inside.survey_records import Survey, SurveyedTest
from bulls_cows.tdd.running.outcome import TestId
from bulls_cows.tdd.search.pasting import join_pastes, write_paste
from tests.tdd.mutation.fakes import FakeRunner, in_a
from tests.tdd.search.offers import (
    FILES,
    LINE,
    OTHER_LINE,
    make_witness,
    offer,
)

IMPORT = "from shop.till import pay"


def test_a_paste_has_its_imports_on_top():
    witness = make_witness("x = pay()", "assert x", imports=["import pytest", IMPORT])
    assert write_paste(witness, in_a("test_pay")).source == (
        f"import pytest\n{IMPORT}\n\ndef test_pay():\n    x = pay()\n    assert x\n"
    )


@pytest.mark.parametrize(
    ("line", "heading"),
    [
        ("assert capsys.readouterr().out", "def test_f(capsys):"),
        ("capsys.readouterr()", "def test_f(capsys):"),
        ("assert f('capsys.')", "def test_f():"),
        ("capsys_2.clear()", "def test_f():"),
        ("assert capsys_2 == []", "def test_f():"),
    ],
)
def test_a_paste_asks_for_capsys_only_if_it_reads_what_is_printed(line, heading):
    assert write_paste(make_witness("f()", line), in_a("test_f")).source.startswith(heading)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (IMPORT, "def pay(): ..."),
        (IMPORT, "pay = 5"),
        (IMPORT, "import pay"),
        (IMPORT, "import pay.card"),
        (IMPORT, "import bank as pay"),
        (IMPORT, "from bank import pay"),
        (IMPORT, "from bank import send as pay"),
        (IMPORT, "from shop.wages import pay"),
        (IMPORT, "from sho import pay"),
        (IMPORT, "from . import pay"),
        ("from datetime import datetime", "import datetime"),
    ],
)
def test_an_import_that_would_change_a_name_of_the_file_goes_into_the_test(ours, theirs):
    source = write_paste(make_witness(imports=[ours]), in_a("test_f"), theirs.encode()).source
    assert source == f"def test_f():\n    {ours}\n    f()\n"


def test_one_clash_takes_all_the_imports_into_the_test():
    source = write_paste(
        make_witness(imports=["import pytest", IMPORT]), in_a("test_f"), b"pay = 5"
    ).source
    assert source == f"def test_f():\n    import pytest\n    {IMPORT}\n    f()\n"


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (IMPORT, IMPORT),
        (IMPORT, "from shop import pay"),
        (IMPORT, "from bank import pay as send"),
        ("import pytest", "import pytest"),
    ],
)
def test_an_import_that_gives_a_name_the_same_meaning_stays_on_top(ours, theirs):
    assert write_paste(
        make_witness(imports=[ours]), in_a("test_f"), theirs.encode()
    ).source.startswith(ours)


def test_a_paste_is_written_to_fit_its_file():
    files = FILES | {"test_a.py": b"pay = 5"}
    assert offer({LINE: make_witness(imports=[IMPORT])}, files)[LINE].source.startswith("def")


def test_witnesses_with_one_body_share_one_paste():
    pastes = offer({LINE: make_witness(), OTHER_LINE: make_witness()})
    assert pastes[LINE] is pastes[OTHER_LINE]


def test_two_pastes_never_share_a_name():
    pastes = offer({LINE: make_witness("f(1)"), OTHER_LINE: make_witness("f(2)")}, {"a.py": b""})
    assert [paste.test.name for paste in pastes.values()] == ["test_f", "test_f_2"]


@pytest.mark.parametrize(
    ("reached", "home"),
    [
        ([("test_b.py", 9), ("test_b.py", 9), ("test_c.py", 2)], "test_c.py"),
        ([("test_b.py", 2), ("test_c.py", 2), ("test_c.py", 2)], "test_c.py"),
        ([("test_b.py", 3), ("test_b.py", 3), ("test_c.py", 2)], "test_c.py"),
        ([("README.md", 2), ("test_b.py", 1)], "test_b.py"),
        ([("test_b.py", 51)], "test_b.py"),
        ([("test_b.py", 52)], "test_a.py"),
    ],
)
def test_a_paste_goes_into_the_file_whose_tests_come_closest(reached, home):
    tests = [SurveyedTest(TestId(file, "test_it"), {"a.py": {line}}) for file, line in reached]
    runner = FakeRunner(lambda job: [Survey(tests)])
    files = FILES | {"test_b.py": b"", "test_c.py": b""}
    assert offer({LINE: make_witness()}, files, runner)[LINE].test.file == home


def test_with_no_test_file_a_paste_gets_a_new_one():
    assert offer({LINE: make_witness()}, {"a.py": b""})[LINE].test.file == "test_hunt.py"


@pytest.mark.parametrize("own", ["test_own", "test_état", "test_e\N{COMBINING ACUTE ACCENT}tat"])
def test_a_paste_never_takes_the_name_of_one_of_the_users_tests(own):
    files = FILES | {"test_a.py": f"def {own}(): ...".encode()}
    witness = make_witness(name=normalize("NFKC", own).removeprefix("test_"))
    witness.names.append("test_another")

    assert offer({LINE: witness}, files)[LINE].test.name == "test_another"


def test_a_block_has_each_import_once_and_none_that_its_file_has():
    imports = [IMPORT, "from shop.till import refund", "import pytest"]
    pastes = [
        write_paste(make_witness(imports=imports), in_a(name), b"import pytest")
        for name in ("test_f", "test_g")
    ]

    assert join_pastes(pastes) == (
        f"{IMPORT}, refund\n\ndef test_f():\n    f()\n\n\ndef test_g():\n    f()\n"
    )
