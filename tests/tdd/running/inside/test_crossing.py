import json
from contextlib import closing

from bulls_cows.tdd.running.inside.crossing import Journal, read_records
from bulls_cows.tdd.running.outcome import TestId


def test_an_object_becomes_the_record_whose_fields_it_has():
    text = '[{"file": "a.py", "name": "test_a"}, {"file": "a.py"}]'
    assert read_records(text, TestId) == [TestId("a.py", "test_a"), {"file": "a.py"}]


def test_any_text_crosses_as_one_line_of_json(tmp_path):
    with closing(Journal(tmp_path / "journal")) as journal:
        journal.write(report=["é\n\udc80", {2, 1}])
    [line] = (tmp_path / "journal").read_bytes().strip().splitlines()
    assert json.loads(line) == {"report": ["é\n?", [1, 2]]}
