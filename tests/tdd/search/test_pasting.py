import pytest

from bulls_cows.tdd.mutation.inside.survey_records import Survey, SurveyedTest
from bulls_cows.tdd.running.job import Edit, Job, Variant
from bulls_cows.tdd.running.outcome import TestId
from bulls_cows.tdd.search.finder import record_baseline
from bulls_cows.tdd.search.inside.records import Target, Witness
from bulls_cows.tdd.search.pasting import Paste, make_pastes, write_paste
from tests.tdd.mutation.fakes import FakeRunner, in_a, is_unchanged, list_tests

FILES = {"a.py": b"def f():\n    return 1\n", "test_a.py": b"def test_own(): ..."}
LINE = Target("a.py", 2, 2)
OTHER_LINE = Target("a.py", 1, 1)
MUTANT = Target("a.py", 2, 2, Edit("a.py", 2, "    return 1", "    return 2"))
IMPORT = "from shop.till import pay"


def make_witness(*body, name="f", imports=()):
    return Witness(name, list(imports), list(body or [f"{name}()"]), "", None, 0)


def offer(witnesses, files=FILES, runner=None):
    """Return the pastes that are offered."""
    baseline = record_baseline(
        Job(files, origin="project"), ["a.py", "b.py"], runner or FakeRunner()
    )
    variants = {target: Variant(target.edit) for target in witnesses if target.edit}
    test_files = [path for path in files if path.startswith("test_")]
    return make_pastes(baseline, witnesses, variants, test_files)


def test_a_paste_has_its_imports_on_top():
    witness = make_witness("x = pay()", "assert x", imports=["import pytest", IMPORT])
    assert write_paste(witness, "test_pay") == (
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
    assert write_paste(make_witness("f()", line), "test_f").startswith(heading)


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
    source = write_paste(make_witness(imports=[ours]), "test_f", theirs.encode())
    assert source == f"def test_f():\n    {ours}\n    f()\n"


def test_one_clash_takes_all_the_imports_into_the_test():
    source = write_paste(make_witness(imports=["import pytest", IMPORT]), "test_f", b"pay = 5")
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
    assert write_paste(make_witness(imports=[ours]), "test_f", theirs.encode()).startswith(ours)


def test_with_no_witness_nothing_is_offered():
    assert offer({}, runner=FakeRunner()) == {}


def test_a_paste_that_passes_on_the_code_and_fails_on_its_mutant_is_offered():
    pastes = offer({MUTANT: make_witness()}, runner=FakeRunner(test_f=is_unchanged))
    assert pastes == {MUTANT: Paste(in_a("test_f"), "def test_f():\n    f()\n")}


def test_a_paste_is_checked_at_the_end_of_its_file_and_may_start_only_what_the_tests_do():
    runner = FakeRunner()
    runner.commands = ["git"]
    offer({LINE: make_witness()}, runner=runner)
    job = runner.jobs[-1]
    assert job.files["test_a.py"] == b"def test_own(): ...\n\ndef test_f():\n    f()\n"
    assert job.commands == ("git",)


def test_a_paste_is_written_to_fit_its_file():
    files = FILES | {"test_a.py": b"pay = 5"}
    assert offer({LINE: make_witness(imports=[IMPORT])}, files)[LINE].source.startswith("def")


def test_a_paste_that_fails_on_the_code_is_not_offered():
    assert offer({LINE: make_witness()}, runner=FakeRunner(test_f=lambda job: False)) == {}


def test_a_paste_that_fails_after_the_users_own_tests_is_not_offered():
    runner = FakeRunner(test_f=lambda job: in_a("test_own") not in list_tests(job))
    assert offer({LINE: make_witness()}, runner=runner) == {}


def test_a_paste_that_fails_only_after_another_paste_is_offered():
    runner = FakeRunner(test_g=lambda job: in_a("test_f") not in list_tests(job))
    witnesses = {LINE: make_witness(name="f"), OTHER_LINE: make_witness(name="g")}
    assert list(offer(witnesses, runner=runner)) == [LINE, OTHER_LINE]


def test_a_paste_must_catch_its_mutant_itself():
    assert offer({MUTANT: make_witness()}, runner=FakeRunner(test_own=is_unchanged)) == {}


def test_a_paste_that_fails_because_its_mutant_is_confined_is_not_offered():
    runner = FakeRunner(test_f=is_unchanged)
    runner.get_denials = lambda job: [] if is_unchanged(job) else ["change /a"]
    assert offer({MUTANT: make_witness()}, runner=runner) == {}


def test_witnesses_with_one_body_share_one_paste():
    pastes = offer({LINE: make_witness(), OTHER_LINE: make_witness()})
    assert pastes[LINE] is pastes[OTHER_LINE]


@pytest.mark.parametrize(
    ("callee", "name"),
    [("GiftCard", "test_gift_card"), ("__len__", "test_len"), ("own", "test_own_2")],
)
def test_a_paste_is_named_after_its_call_and_hides_no_test(callee, name):
    assert offer({LINE: make_witness(name=callee)})[LINE].test.name == name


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


def fails_with_hash_seed(seed):
    """The code is in a.py and b.py, and the paste depends on the order of a set."""
    survey = Survey(modules={"b.py": "b"})
    return FakeRunner(lambda job: [survey], test_f=lambda job: job.hash_seed != seed)


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_a_paste_is_tried_with_four_other_orders_of_a_set(seed):
    files = FILES | {"a.py": b"list({a, b})", "b.py": b""}
    assert offer({LINE: make_witness()}, files, fails_with_hash_seed(seed)) == {}


@pytest.mark.parametrize(
    ("a", "b", "test"),
    [
        *[(code, "", "f()") for code in ("x = {a for a in b}", "set(a)", "frozenset(a)")],
        *[(code, "", "f()") for code in ("hash(a)", "a.keys() & b")],
        ("", "x = set(a)", "f()"),
        ("", "", "f({'a', 'b'})"),
    ],
)
def test_that_is_done_wherever_the_code_or_the_paste_makes_a_set(a, b, test):
    files = FILES | {"a.py": a.encode(), "b.py": b.encode()}
    assert offer({LINE: make_witness(test)}, files, fails_with_hash_seed(1)) == {}


@pytest.mark.parametrize(
    "code",
    [
        "a in {1, 2}",
        *(
            f"{name}(set(a))"
            for name in ("len", "sorted", "min", "max", "sum", "any", "all", "bool")
        ),
    ],
)
def test_that_is_saved_where_no_order_can_be_seen(code):
    runner = FakeRunner()
    offer({LINE: make_witness()}, FILES | {"a.py": code.encode()}, runner)
    assert {job.hash_seed for job in runner.jobs} == {0}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("a", "b", "arguments"),
    [
        ("def f(): return list(set('abcdef'))", "", ""),
        ("import b\ndef f(): return list(b.TAGS)", "TAGS = set('abcdef')", ""),
        ("def f(tags): return list(tags)", "", "{'a', 'b', 'c', 'd', 'e', 'f'}"),
    ],
    ids=["in the code", "in another module", "in the paste"],
)
def test_a_real_result_that_depends_on_the_order_of_a_set_is_never_offered(runner, a, b, arguments):
    files = {"a.py": a.encode(), "b.py": b.encode(), "test_a.py": b"import a\ndef test_own(): ..."}
    show = f"import a\ndef test_show(): raise ValueError(a.f({arguments}))"
    run = runner.run(Job(files | {"test_a.py": show.encode()}, origin="project"))
    order = run.failures[in_a("test_show")].text.partition(": ")[2]
    witnesses = {
        LINE: make_witness(f"assert a.f({arguments}) == {order}"),
        OTHER_LINE: make_witness(f"assert len(a.f({arguments})) == 6"),
    }

    assert list(offer(witnesses, files, runner)) == [OTHER_LINE]


@pytest.mark.slow
def test_a_real_paste_passes_beside_a_name_that_it_clashes_with(runner):
    files = FILES | {"test_a.py": b"def f(): return 0\ndef test_own(): assert f() == 0"}
    witness = make_witness("assert f() == 1", imports=["from a import f"])
    source = offer({MUTANT: witness}, files, runner)[MUTANT].source

    pasted = files | {"test_a.py": files["test_a.py"] + b"\n" + source.encode()}

    assert runner.run(Job(pasted, origin="project")).is_clean
