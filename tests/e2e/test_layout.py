import re
import sys
from collections import Counter
from functools import cache

from tests.e2e.process import ROOT, pipe


@cache
def read_modules():
    """Return the text of each module of the package, by its path within it."""
    package = ROOT / "bulls_cows"
    paths = [path.relative_to(package) for path in package.glob("**/[!_]*.py")]
    return {
        path: (package / path).read_text("utf-8")
        for path in paths
        if "lessons" not in path.parts and "template" not in path.parts
    }


def test_every_module_that_has_behaviour_has_a_mirrored_test_file():
    modules = [path for path, text in read_modules().items() if re.search(r"(?m)^ *def ", text)]
    mirrors = [ROOT / "tests" / module.with_name(f"test_{module.name}") for module in modules]
    assert mirrors
    assert [mirror for mirror in mirrors if not mirror.exists()] == []


def test_no_two_classes_share_a_name():
    names = Counter(re.findall(r"(?m)^class (\w+)", "\n".join(read_modules().values())))
    assert [name for name in names if names[name] > 1] == []


def test_the_core_imports_only_itself_and_the_standard_library():
    core = ", ".join(f"bulls_cows.{path.stem}" for path in ROOT.glob("bulls_cows/[!_]*.py"))
    result = pipe("", program=[sys.executable, "-S", "-c", f"import {core}"])
    assert result.returncode == 0
    assert result.stderr == b""


def test_no_test_file_imports_from_another():
    imports = re.compile(r"^from tests\S*\.test_", re.MULTILINE)
    paths = ROOT.glob("tests/**/*.py")
    assert [path for path in paths if imports.search(path.read_text("utf-8"))] == []


def test_only_a_worker_spends_the_time_to_import_pytest():
    commands = "bulls_cows.cli.commands.learn.learner, bulls_cows.cli.commands.kata.actions"
    program = f"import sys, {commands}; print('pytest' in sys.modules)"
    assert pipe("", program=[sys.executable, "-c", program]).stdout.strip() == b"False"
