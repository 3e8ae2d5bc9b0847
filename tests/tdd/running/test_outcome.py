from bulls_cows.tdd.running.outcome import Halt, Run, Settings, Status, Stop, TestId

TEST = TestId("tests/test_a.py", "TestA::test_b[x::y]")


def test_the_function_is_named_without_its_class_or_parameters():
    assert TEST.function == "test_b"


def test_a_skip_is_no_pass_and_no_failure():
    run = Run({TEST: Status.SKIPPED}, failures={})
    assert not run.has_passed(TEST)
    assert run.is_clean


def test_a_run_that_was_halted_is_not_clean():
    run = Run({TEST: Status.PASSED}, failures={}, halt=Halt(Stop.CRASH))
    assert not run.is_clean


def test_a_file_among_the_testpaths_needs_no_special_name():
    settings = Settings(testpaths=("tests.py",))
    assert settings.has_test_name("tests.py")
    assert not settings.is_searched("test_other.py")
