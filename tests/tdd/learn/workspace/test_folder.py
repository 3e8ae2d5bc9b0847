import json
import shutil
import subprocess

import pytest

from bulls_cows.tdd.learn.workspace.folder import Workspace
from bulls_cows.tdd.running.errors import TutorError
from tests.e2e.process import ROOT
from tests.tdd.learn.learner import CODE, COURSE, TESTS, save


def test_a_workspace_holds_no_path_of_its_own_so_it_can_be_moved(workspace):
    contents = [path.read_text("utf-8") for path in workspace.root.rglob("*") if path.is_file()]
    assert {CODE, TESTS, "mygame/__main__.py"} <= set(workspace.read())
    assert not any(str(workspace.root) in content for content in contents)


def test_starting_again_replaces_nothing(workspace):
    with pytest.raises(TutorError, match="a workspace already"):
        Workspace.create(workspace.root, COURSE)


def test_someone_elses_file_is_never_replaced(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    with pytest.raises(TutorError, match=r"README\.md exists"):
        Workspace.create(tmp_path, COURSE)
    assert [path.name for path in tmp_path.iterdir()] == ["README.md"]


def test_it_is_found_from_a_folder_inside_but_not_from_outside(workspace):
    assert Workspace.find(workspace.root / "tests").root == workspace.root
    with pytest.raises(TutorError, match="learn start"):
        Workspace.find(workspace.root.parent)


def test_each_replacement_has_a_backup_of_its_own(workspace):
    workspace.replace({CODE: b"first"})

    second = workspace.replace({CODE: b"second"})
    third = workspace.replace({CODE: b"third"})
    unchanged = workspace.replace({CODE: b"third"})

    assert second == ".backups/2"
    assert third == ".backups/3"
    assert unchanged == ""
    assert (workspace.root / ".backups/2" / CODE).read_bytes() == b"first"


def test_vs_code_is_told_to_find_the_tests_with_pytest(workspace):
    settings = json.loads((workspace.root / ".vscode/settings.json").read_text())
    assert settings["python.testing.pytestEnabled"] is True


@pytest.mark.parametrize("path", [".gitignore", ".vscode/settings.json", ".vscode"])
def test_settings_for_git_or_vs_code_that_are_there_already_are_kept(tmp_path, path):
    save(Workspace(tmp_path), {path: b"mine"})

    workspace = Workspace.create(tmp_path, COURSE)

    assert workspace.exists()
    assert (tmp_path / path).read_bytes() == b"mine"


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_git_in_a_clone_takes_the_work_and_the_tutors_files_but_no_litter(tmp_path):
    shutil.copy(ROOT / ".gitignore", tmp_path)
    workspace = Workspace.create(tmp_path / "my-game", COURSE, only=COURSE[:2])
    work = ["tutor-log.jsonl", ".tutor-lessons/fizzbuzz/lesson.md"]
    litter = [".backups/1/mygame/game.py", "mygame/__pycache__/game.pyc", "venv/pyvenv.cfg"]
    save(workspace, dict.fromkeys(work + litter, b""))

    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    listing = ["git", "ls-files", "--others", "--exclude-per-directory=.gitignore"]
    taken = subprocess.check_output(listing, cwd=workspace.root, text=True).splitlines()

    assert {CODE, TESTS, "tutor-progress.json", "tutor-only.txt", *work} <= set(taken)
    assert not set(litter) & set(taken)
