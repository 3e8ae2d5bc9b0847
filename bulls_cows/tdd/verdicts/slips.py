"""Find tests that prove nothing, or never run, by reading them."""

import ast
from collections.abc import Collection, Iterator

from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.outcome import Run, SourceLine, TestId
from bulls_cows.tdd.running.source import (
    Definition,
    Function,
    find_definition,
    get_imported_names,
    get_used_names,
    list_imports,
    parse,
)
from bulls_cows.tdd.verdicts.slip_kinds import Slip, SlipKind

RUNNERS = ("unittest", "pytest")
SET_UP_NAMES = ("setup", "teardown", "asyncsetup", "asyncteardown", "_")
CHECKING_NAMES = ("raises", "warns", "fail", "expect")  # Besides all that start with "assert".


class SlipFinder:
    """Reads test files for slips, and answers questions about what a test does.

    Only what is certain is a slip, since a slip stops the learner.
    """

    def __init__(
        self,
        files: Files,
        test_files: Collection[str],
        code_files: Collection[str],
        public_names: Collection[str],
    ) -> None:
        """`public_names` are those of the code, which a test file must not define again."""
        self._test_files = test_files
        self._public_names = set(public_names)
        self._trees = {
            path: parse(source)
            for path, source in files.items()
            if path.endswith(".py") and (path in test_files or path not in code_files)
        }
        self._functions = {
            path: [node for node in ast.walk(tree) if isinstance(node, Function)]
            for path, tree in self._trees.items()
        }
        helpers = list(self._trees.values())
        self._used = {name for tree in helpers for name in get_used_names(tree)}
        self._checkers = _find_checkers(helpers)

    def find_slips(self, run: Run) -> Iterator[Slip]:
        """The run tells which tests pytest found, whatever its settings are."""
        for path in self._test_files:
            tree = self._trees[path]
            yield from self._read_top_level(path, tree)
            yield from self._read_block(path, tree.body)
            if TestId(path) not in run.statuses and run.is_loaded and not run.halt:
                yield from self._find_tests_not_run(path, tree, run)

    def checks_nothing(self, test: TestId) -> bool:
        functions = self._find_functions(test)
        return bool(functions) and not any(_asserts(f, self._checkers) for f in functions)

    def is_property(self, test: TestId) -> bool:
        imported = get_imported_names(self._get_tree(test), "hypothesis")
        return any(imported.get(name, name) == "given" for name in self._get_names_in(test))

    def get_code_used(self, test: TestId, package: str) -> set[str]:
        """Return the names from the code's package that a test uses."""
        imported = get_imported_names(self._get_tree(test), package)
        names = self._get_names_in(test)
        return {imported[name] for name in names & imported.keys()} | (names & self._public_names)

    def _get_tree(self, test: TestId) -> ast.Module:
        return self._trees.get(test.file, ast.Module([], []))

    def _find_functions(self, test: TestId) -> list[Function]:
        """An inherited test may be any that has its name."""
        node = find_definition(self._get_tree(test), test.without_case.split("::"))
        if isinstance(node, Function):
            return [node]
        return [f for f in self._functions.get(test.file, []) if f.name == test.function]

    def _get_names_in(self, test: TestId) -> set[str]:
        return {name for f in self._find_functions(test) for name in get_used_names(f)}

    def _read_top_level(self, path: str, tree: ast.Module) -> Iterator[Slip]:
        tests = {f.name for f in ast.walk(tree) if isinstance(f, Function) and _is_test(f.name)}
        runners = _get_names_of_runners(tree)
        for node in tree.body:
            line = SourceLine(path, node.lineno)
            if name := self._find_hidden_name(node):
                yield Slip(SlipKind.HIDES_THE_CODE, line, name)
            for called in _get_calls(node) if isinstance(node, ast.Expr) else ():
                if called in runners:
                    yield Slip(SlipKind.STARTS_A_RUNNER, line, called)
                elif (name := called.rpartition(".")[2]) in tests:
                    yield Slip(SlipKind.CALLS_A_TEST, line, name)

    def _find_hidden_name(self, node: ast.stmt) -> str:
        """A wrapper or a subclass of the same name, which goes on to the real thing, is fine."""
        match node:
            case (
                ast.FunctionDef(name=name, decorator_list=[])
                | ast.ClassDef(name=name, bases=[])
                | ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda())
            ) if name in self._public_names and name not in _get_attributes(node):
                return name
        return ""

    def _read_block(self, path: str, body: list[ast.stmt]) -> Iterator[Slip]:
        """Read the top of a file, or of a class."""
        seen = set()
        for node in body:
            if isinstance(node, ast.Assert) or _expects_an_error(node):
                yield Slip(SlipKind.ASSERT_OUTSIDE, SourceLine(path, node.lineno))
            if isinstance(node, Definition) and _is_test(node.name):
                if node.name in seen:
                    yield Slip(SlipKind.SAME_NAME, SourceLine(path, node.lineno), node.name)
                seen.add(node.name)
            if isinstance(node, ast.ClassDef):
                yield from self._read_block(path, node.body)
            elif isinstance(node, Function) and _is_test(node.name) and not _is_fixture(node):
                yield from self._read_test(path, node)

    def _read_test(self, path: str, test: Function) -> Iterator[Slip]:
        for inner in test.body:
            if (
                isinstance(inner, Function)
                and _is_test(inner.name)
                and inner.name not in self._used
            ):
                yield Slip(SlipKind.NESTED, SourceLine(path, inner.lineno), inner.name)
        checks = [node for node in ast.walk(test) if isinstance(node, ast.Assert)]
        for check in checks:
            if isinstance(check.test, ast.Tuple):
                yield Slip(SlipKind.TUPLE, SourceLine(path, check.lineno))
                return
        if _asserts(test, self._checkers):
            return
        if checks:
            yield Slip(SlipKind.CONSTANT, SourceLine(path, checks[0].lineno))
        elif _forgets_to_assert(test):
            yield Slip(SlipKind.NO_ASSERT, SourceLine(path, test.lineno), test.name)

    def _find_tests_not_run(self, path: str, tree: ast.Module, run: Run) -> Iterator[Slip]:
        ran = {
            part
            for test in run.statuses
            if test.file == path
            for part in test.without_case.split("::")
        }
        known = ran | self._used
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                yield from self._read_class(path, node, known)
            elif isinstance(node, Function) and self._is_misnamed_test(node, known):
                yield Slip(SlipKind.FUNCTION_NAME, SourceLine(path, node.lineno), node.name)

    def _read_class(self, path: str, node: ast.ClassDef, known: set[str]) -> Iterator[Slip]:
        methods = {method.name: method for method in node.body if isinstance(method, Function)}
        is_searched = node.name.startswith("Test") or "TestCase" in get_used_names(node)
        if node.name not in known and any(map(_is_test, methods)):
            if not is_searched:
                yield Slip(SlipKind.CLASS_NAME, SourceLine(path, node.lineno), node.name)
            elif "__init__" in methods:
                yield Slip(SlipKind.CLASS_WITH_INIT, SourceLine(path, node.lineno), node.name)
        for name, method in methods.items():
            if is_searched and self._is_misnamed_test(method, known):
                yield Slip(SlipKind.FUNCTION_NAME, SourceLine(path, method.lineno), name)

    def _is_misnamed_test(self, function: Function, known: set[str]) -> bool:
        """It asserts, and nothing runs it. One that wants arguments may be a spare helper."""
        name = function.name
        if name in known or name.lower().startswith(SET_UP_NAMES) or name.startswith("test"):
            return False
        arguments = [argument for argument in function.args.args if argument.arg != "self"]
        is_helper = bool(arguments) and not function.decorator_list
        return name in self._checkers and not is_helper and not _is_fixture(function)


def _is_test(name: str) -> bool:
    return name.startswith(("test", "Test"))


def _expects_an_error(node: ast.stmt) -> bool:
    """Return whether it is a `with pytest.raises(...)`."""
    return isinstance(node, ast.With) and any(
        "raises" in get_used_names(item) for item in node.items
    )


def _is_fixture(function: Function) -> bool:
    marks = {name for mark in function.decorator_list for name in get_used_names(mark)}
    return "fixture" in marks


def _get_calls(tree: ast.AST) -> list[str]:
    return [ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)]


def _get_names_of_runners(tree: ast.Module) -> set[str]:
    """Return what this file calls unittest.main and pytest.main."""
    names = {f"{module}.main" for module in RUNNERS}
    for imported in list_imports(tree):
        if imported.module in RUNNERS and imported.member in ("", "main"):
            names.add(imported.bound_as if imported.member else f"{imported.bound_as}.main")
    return names


def _get_attributes(tree: ast.AST) -> set[str]:
    return {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}


def _find_checkers(trees: list[ast.Module]) -> set[str]:
    """Return the names of the helper functions that assert, themselves or through another."""
    functions = [node for tree in trees for node in ast.walk(tree) if isinstance(node, Function)]
    checkers: set[str] = set()
    while more := {f.name for f in functions if _asserts(f, checkers)} - checkers:
        checkers |= more
    return checkers


def _asserts(function: Function, checkers: set[str]) -> bool:
    for node in ast.walk(function):
        if isinstance(node, ast.Raise) or (isinstance(node, ast.Assert) and _can_fail(node)):
            return True
    names = get_used_names(function) | {argument.arg for argument in function.args.args}
    return any(
        name in checkers or name in CHECKING_NAMES or name.lower().startswith("assert")
        for name in names
    )


def _can_fail(check: ast.Assert) -> bool:
    if isinstance(check.test, ast.Constant):
        return not check.test.value  # `if wrong: assert False` is a real check.
    return not isinstance(check.test, ast.Tuple) and bool(get_used_names(check.test))


def _forgets_to_assert(test: Function) -> bool:
    """Return whether it calls nothing at all, or compares and throws the answer away."""
    nodes = [node for statement in test.body for node in ast.walk(statement)]
    if not any(isinstance(node, ast.Call) for node in nodes):
        return not test.decorator_list  # A placeholder that is marked to be skipped is honest.
    return drops_a_comparison(test)


def drops_a_comparison(test: ast.AST) -> bool:
    dropped = [node.value for node in ast.walk(test) if isinstance(node, ast.Expr | ast.Return)]
    return any(isinstance(value, ast.Compare) for value in dropped)


def find_finished_game(path: str, tree: ast.Module) -> Iterator[Slip]:
    """Find each import of our own package, also by a call such as `import_module`."""
    lines = [imported.line for imported in list_imports(tree) if imported.package == "bulls_cows"]
    for node in ast.walk(tree):
        match node:
            case ast.Call(called, [ast.Constant(str(module)), *_]) if "import" in ast.dump(called):
                lines += [node.lineno] if module.partition(".")[0] == "bulls_cows" else []
    yield from (
        Slip(SlipKind.FINISHED_GAME, SourceLine(path, line)) for line in dict.fromkeys(lines)
    )
