import pytest

from bulls_cows.tdd.mutation.inside.survey_records import Survey
from bulls_cows.tdd.running.job import Job
from bulls_cows.tdd.search.checking import choose_fewest
from tests.tdd.mutation.fakes import FakeRunner, in_a, is_unchanged, list_tests
from tests.tdd.search.offers import (
    FILES,
    LINE,
    MUTANT,
    OTHER_LINE,
    OTHER_MUTANT,
    check,
    make_witness,
    offer,
)

IMPORT = "from shop.till import pay"


def test_with_no_witness_nothing_is_offered():
    assert offer({}, runner=FakeRunner()) == {}


def test_a_paste_that_passes_on_the_code_and_fails_on_its_mutant_is_offered():
    pastes = offer({MUTANT: make_witness()}, runner=FakeRunner(test_f=is_unchanged))
    assert pastes[MUTANT].source == "def test_f():\n    f()\n"


def test_a_paste_is_checked_at_the_end_of_its_file_and_may_start_only_what_the_tests_do():
    runner = FakeRunner()
    runner.commands = ["git"]
    offer({LINE: make_witness()}, runner=runner)
    job = runner.jobs[-1]
    assert job.files["test_a.py"] == b"def test_own(): ...\n\ndef test_f():\n    f()\n"
    assert job.commands == ("git",)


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


def test_a_mutant_with_no_witness_is_tried_with_the_others_that_run_its_line():
    runner = FakeRunner(test_f=is_unchanged)

    _, offers = check({MUTANT: make_witness(), OTHER_MUTANT: None}, runner=runner)

    assert [paste.test.name for paste in offers[OTHER_MUTANT]] == ["test_f"]


def test_a_test_is_left_out_of_the_block_if_another_does_its_job_too():
    runner = FakeRunner(test_f=lambda job: job.variant.edit != MUTANT.edit, test_g=is_unchanged)
    witnesses = {MUTANT: make_witness(name="f"), OTHER_MUTANT: make_witness(name="g")}

    baseline, offers = check(witnesses, runner=runner, tries_all=True)

    assert [paste.test.name for paste in choose_fewest(baseline, offers, [])] == ["test_g"]
