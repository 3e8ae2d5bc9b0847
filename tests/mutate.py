"""`make mutate`: plant bugs in the core with mutmut, and in `mutation` with our own hunt.

It exits with 1 if a bug in the core survives, or if the hunt shows a gap: a surviving bug for which
it has a test to paste, or a line that never runs. Name `core`, or a module such as `planter`, to
try that alone. The survivors that got no test are then listed too.

mutmut skips whatever has a decorator, such as a property or the dataclass Rules. So it works on a
copy, in which each decorator has been turned into the plain call that it stands for.

The hunt takes one module at a time, in a copy that has only the quick tests of its mirrored file.
It cannot see into a worker or a tracer, so the copy accepts the lines that are marked as such.
"""

import ast
import compileall
import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent

from bulls_cows.tdd.mutation.planter import plant
from bulls_cows.tdd.mutation.statements import find_accepted_lines, list_statements

ROOT = Path(__file__).parents[1]
PACKAGE = Path("bulls_cows/tdd/mutation")
MODULES = {
    path.stem: path.relative_to(ROOT) for path in sorted(ROOT.glob(f"{PACKAGE}/**/[!_]*.py"))
}
SETTINGS = """
[pytest]
addopts = -m "not slow" -p no:cacheprovider -p no:hypothesispytest -p no:xdist
markers = slow
filterwarnings = error
"""
COLUMNS = ("caught", "total", "gaps", "no test", "endless", "accepted", "left out")
LEGEND = """
gaps      surviving bugs that have a test to paste, and stretches of lines that never run
no test   surviving bugs for which the hunt found no test. They may be harmless.
endless   bugs with which the tests did not come to an end. The total leaves them out.
accepted  lines that are marked `pragma: no mutate`
left out  lines that are marked `pragma: no cover`, since they run only in a worker or a tracer"""


class Undecorate(ast.NodeTransformer):
    def visit_ClassDef(self, node):
        self.generic_visit(node)
        calls = [f"{node.name} = {ast.unparse(d)}({node.name})" for d in node.decorator_list]
        node.decorator_list = []
        return [node, *ast.parse("\n".join(reversed(calls))).body]

    def visit_FunctionDef(self, node):
        if [ast.unparse(decorator) for decorator in node.decorator_list] != ["property"]:
            return node
        name = node.name
        node.name = f"get_{name}"
        node.decorator_list = []
        return [node, *ast.parse(f"{name} = property({node.name})").body]


def mutate_core():
    """Return whether the tests noticed every mutant."""
    with TemporaryDirectory() as folder:
        for name in ("bulls_cows", "tests"):
            shutil.copytree(ROOT / name, Path(folder, name))
        shutil.copy(ROOT / "pyproject.toml", folder)
        for path in Path(folder).glob("bulls_cows/*.py"):
            tree = Undecorate().visit(ast.parse(path.read_bytes()))
            path.write_text(ast.unparse(tree), "utf-8")
        mutmut = Path(sys.executable).with_name("mutmut")
        subprocess.run([mutmut, "run"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        command = [mutmut, "results", "--all", "true"]
        listing = subprocess.check_output(command, cwd=folder, text=True)
        results = dict(line.strip().split(": ") for line in listing.splitlines())
        # A timeout is an endless loop, and so was noticed.
        survivors = [name for name in results if results[name] not in ("killed", "timeout")]
        for name in survivors:
            subprocess.run([mutmut, "show", name], cwd=folder, check=True)
    print(f"The core: {len(results)} mutants, {len(survivors)} not noticed.")
    return bool(results) and not survivors


def copy_for_hunt(module, folder):
    """Other modules are imported from where they are, unless the tests go through them.

    That keeps the search to calls like the tests' own, and saves compiling the rest for each bug.
    """
    mirror = Path("tests", *module.parts[1:-1], f"test_{module.name}")
    way_in = MODULES["planter"] if module.parent.name == "mistakes" else module
    helpers = [path.relative_to(ROOT) for path in ROOT.glob("tests/tdd/mutation/[!_ct]*.py")]
    files = {path: (ROOT / path).read_text("utf-8") for path in (module, way_in, mirror, *helpers)}
    for package in module.parents[:-1]:
        files[package / "__init__.py"] = f"__path__.append({str(ROOT / package)!r})"
    files["pytest.ini"] = SETTINGS
    files["conftest.py"] = "import bulls_cows.tdd.running.batches  # Once, for all the forks."
    if re.search(r"\blab\b", files[mirror]):
        files[mirror.with_name("conftest.py")] = "from tests.tdd.search.lab import lab"
    files |= {package / "__init__.py": "" for package in mirror.parents[:-1]}
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")


def leave_out_unseen(path):
    """Accept each statement that is marked `no cover`, with all it holds. Return its lines."""
    lines = path.read_text("utf-8").split("\n")
    unseen = {
        number
        for one in list_statements(ast.parse(path.read_bytes()))
        if any("# pragma: no cover" in lines[own - 1] for own in one.lines)
        for number in range(one.lines[0], one.node.end_lineno + 1)
    }
    for number in unseen:
        lines[number - 1] += "  # pragma: no mutate"
    path.write_text("\n".join(lines), "utf-8")
    return unseen


def hunt(module):
    """Return the hunt's report, and the lines that it was not asked about."""
    with TemporaryDirectory() as folder:
        copy_for_hunt(module, Path(folder))
        unseen = leave_out_unseen(Path(folder, module))
        # With -P, it is not the copy that hunts.
        command = [sys.executable, "-P", "-m", "bulls_cows", "kata", "hunt", "--json", module]
        command += ["--python", sys.executable]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    report = json.loads(result.stdout or "{}")
    if not report.get("valid") or report["flaky"]:
        sys.exit(f"The hunt in {module} went wrong. {report.get('message', result.stderr)}")
    return report, unseen


def show_bug(bug):
    changed = indent(bug["old"], "- ") + "\n" + indent(bug["new"], "+ ")
    return f"{bug['file']}:{bug['line']}\n{changed}\n{bug['test'] or 'It got no test.'}"


def examine(module, *, shows_all):
    """Return the module's row of the table, and its findings."""
    report, unseen = hunt(module)
    survivors = [bug for bug in report["bugs"] if not bug["caught_by"]]
    with_a_test = [bug for bug in survivors if bug["test"]]
    never_run = [f"{one['file']}:{one['line']} never runs." for one in report["lines"]]
    source = (ROOT / module).read_bytes()
    planted = [one for one in plant("", source) if one.statement_lines[0] not in unseen]
    row = {
        "caught": report["caught"],
        "total": report["total"],
        "gaps": len(with_a_test) + len(never_run),
        "no test": len(survivors) - len(with_a_test),
        "endless": len(planted) - report["total"],
        "accepted": len(find_accepted_lines(source)),
        "left out": len(unseen),
    }
    return row, [*map(show_bug, survivors if shows_all else with_a_test), *never_run]


def hunt_in_package(modules, *, shows_all):
    """Return whether there is no gap."""
    for package in (PACKAGE, "bulls_cows/tdd/running"):
        compileall.compile_dir(ROOT / package, quiet=1)  # A worker writes no bytecode.
    print(f"{PACKAGE!s:28}{'  '.join(COLUMNS)}", flush=True)
    totals = Counter()
    findings = []
    with ThreadPoolExecutor(2) as threads:  # One hunt leaves cores idle as it begins and ends.
        results = threads.map(partial(examine, shows_all=shows_all), modules)
        for module, (row, found) in zip(modules, results, strict=True):
            show_row(module.relative_to(PACKAGE).as_posix(), row)
            totals.update(row)
            findings += found
    show_row("in all", totals)
    print(LEGEND, *findings, sep="\n\n")
    return not totals["gaps"]


def show_row(label, row):
    print(f"{label:28}{'  '.join(f'{row[name]:{len(name)}}' for name in COLUMNS)}", flush=True)


def main(names):
    if unknown := set(names) - {"core", *MODULES}:
        sys.exit(f"There is no {unknown.pop()}. Choose from: core, {', '.join(MODULES)}")
    modules = [MODULES[name] for name in MODULES if name in names or not names]
    is_core_sound = mutate_core() if "core" in names or not names else True
    is_hunt_sound = hunt_in_package(modules, shows_all=bool(names)) if modules else True
    return 0 if is_core_sound and is_hunt_sound else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
