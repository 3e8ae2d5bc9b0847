"""`make mutate`: plant bugs in the core with mutmut. It exits with 1 if the tests miss one.

mutmut skips whatever has a decorator, such as a property or the dataclass Rules. So it works on a
copy, in which each decorator has been turned into the plain call that it stands for.
"""

import ast
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]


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


if __name__ == "__main__":
    sys.exit(0 if mutate_core() else 1)
