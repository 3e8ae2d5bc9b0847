"""Make witnesses into tests to paste: each gets a file, a name, and the imports that file lacks."""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from unicodedata import normalize

from bulls_cows.tdd.mutation.baseline import Baseline
from bulls_cows.tdd.running.outcome import TestId
from bulls_cows.tdd.running.source import Import, get_defined_names, list_imports, parse
from bulls_cows.tdd.search.inside.naming import merge_imports
from bulls_cows.tdd.search.inside.records import Target, Witness


@dataclass(frozen=True)
class Paste:
    """A test to add at the end of one of the user's files."""

    test: TestId
    function: str
    imports: tuple[str, ...]  # All that must stand above the function.
    new_imports: tuple[str, ...]  # Those of them that its file does not have yet.
    witness: Witness = field(compare=False)

    @property
    def source(self) -> str:
        """The test with all its imports, so that it also runs in a file of its own."""
        return _put_together(self.imports, [self.function])


def make_pastes(
    baseline: Baseline,
    witnesses: dict[Target, Witness],
    test_files: list[str],
    *,
    in_one_file: bool = False,
) -> dict[Target, Paste]:
    """Witnesses that are the same test share one paste."""
    files = baseline.job.files
    homes = {target: _find_home(baseline, target, test_files) for target in witnesses}
    if in_one_file and homes:
        [(commonest, _)] = Counter(homes.values()).most_common(1)
        homes = dict.fromkeys(homes, commonest)
    taken = _find_test_names(files[path] for path in test_files)
    by_body: dict[tuple[str, ...], Paste] = {}
    for target, witness in witnesses.items():
        if tuple(witness.body) not in by_body:
            test = TestId(homes[target], _choose_name(witness.names, taken))
            taken.add(test.name)
            by_body[tuple(witness.body)] = write_paste(witness, test, files.get(test.file, b""))
    return {target: by_body[tuple(witness.body)] for target, witness in witnesses.items()}


def write_paste(witness: Witness, test: TestId, home: bytes = b"") -> Paste:
    """If an import would change the meaning of a name in the file `home`, they go in the test."""
    reads_output = any(line.startswith(("capsys.", "assert capsys.")) for line in witness.body)
    home_tree = parse(home)
    theirs = _find_origins(home_tree)
    ours = _find_origins(parse("\n".join(witness.imports).encode()))
    # A package may hand on what one of its modules defines.
    is_clashing = any(not origin.startswith(theirs.get(name, "")) for name, origin in ours.items())
    body = [*merge_imports(witness.imports), *witness.body] if is_clashing else witness.body
    heading = f"def {test.name}({'capsys' if reads_output else ''}):\n"
    function = heading + "".join(f"    {line}\n" for line in body)
    imports = () if is_clashing else tuple(witness.imports)
    new_imports = tuple(line for line in imports if not _has_import(home_tree, line))
    return Paste(test, function, imports, new_imports, witness)


def join_pastes(pastes: Sequence[Paste]) -> str:
    """Return the text to add to their file: the imports that it lacks, once, and then the tests."""
    imports = [line for paste in pastes for line in paste.new_imports]
    return _put_together(imports, [paste.function for paste in pastes])


def _put_together(imports: Iterable[str], functions: list[str]) -> str:
    head = "".join(f"{line}\n" for line in merge_imports(imports))
    return (f"{head}\n" if head else "") + "\n\n".join(functions)


def _has_import(home: ast.Module, statement: str) -> bool:
    """Only an import at the top level of the file serves a new test."""
    [wanted] = list_imports(ast.parse(statement))
    on_top = [node for node in home.body if isinstance(node, ast.Import | ast.ImportFrom)]
    present = (imported for node in on_top for imported in list_imports(node))
    return any(_get_meaning(imported) == _get_meaning(wanted) for imported in present)


def _get_meaning(imported: Import) -> tuple[str, str, str]:
    return imported.module, imported.member, imported.bound_as


def _find_home(baseline: Baseline, target: Target, test_files: list[str]) -> str:
    """Return the test file that comes closest to the target."""
    for lines in (range(target.first_line, target.last_line + 1), range(1, target.last_line + 50)):
        homes = Counter(test.file for test in baseline.find_reaching(target.file, lines))
        for home, _ in homes.most_common():
            if home in test_files:
                return home
    return [*test_files, "test_hunt.py"][0]


def _find_test_names(sources: Iterable[bytes]) -> set[str]:
    """Return them as Python spells them, in which two ways to write é are one."""
    names = set()
    for source in sources:
        names |= set(get_defined_names(parse(source)))
        names |= set(re.findall(r"\btest_\w+", normalize("NFKC", source.decode(errors="replace"))))
    return names


def _choose_name(choices: list[str], taken: set[str]) -> str:
    """A test with the name of an earlier one would replace it. A number is the last resort."""
    numbered = (f"{choices[0]}_{number}" for number in count(2))
    return next(name for name in chain(choices, numbered) if name not in taken)


def _find_origins(tree: ast.Module) -> dict[str, str]:
    """Return for each name that a file binds where it takes it from."""
    origins = dict.fromkeys(get_defined_names(tree), "here")
    for imported in list_imports(tree):
        origins[imported.bound_as] = f"from {imported.module}." if imported.member else "module"
    return origins
