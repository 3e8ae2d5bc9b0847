from argparse import Namespace
from pathlib import Path

import pytest

from bulls_cows.cli.commands.learn.destinations import check_destinations, list_own_files
from bulls_cows.cli.parser import FailureError
from tests.tdd.classroom.zips import pack, write


def asking_for(**paths):
    return Namespace(**{"output": None, "feedback": None, "gradebook": None} | paths)


def test_the_download_is_never_replaced_by_a_zip_of_pages(tmp_path):
    write(tmp_path, {"class.zip": pack({"ann/a.py": ""})})
    with pytest.raises(FileExistsError, match="not a file that I wrote"):
        check_destinations(None, tmp_path / "class.zip", [])


@pytest.mark.parametrize(("output", "feedback"), [("x.zip", "X.zip"), ("a", "a"), ("a/Bo.md", "a")])
def test_two_outputs_never_share_a_file(output, feedback):
    with pytest.raises(FailureError, match="would both write"):
        check_destinations(Path(output), Path(feedback), ["Bo.md"])


def test_a_folder_for_pages_that_holds_other_files_may_be_a_pupils(tmp_path):
    write(tmp_path, {"pages/ann.md": "", "ann/a.py": ""})
    assert list_own_files(asking_for(feedback=tmp_path / "pages")) == [tmp_path / "pages"]
    assert list_own_files(asking_for(feedback=tmp_path / "ann")) == []
