from dataclasses import replace

from bulls_cows.running.job import Job

JOB = Job({"a": b"1", "b": b"2"})


def test_the_order_of_the_files_makes_no_difference():
    assert Job({"b": b"2", "a": b"1"}).get_fingerprint() == JOB.get_fingerprint()


def test_any_other_change_makes_another_job():
    jobs = [JOB, Job({"a": b"12", "b": b""}), replace(JOB, shrink=False), Job({"a": b"1"})]
    assert len({job.get_fingerprint() for job in jobs}) == 4
