"""Make a project's tests import the copy that they run in, and not the folder that it came from."""

import os
import sys
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, spec_from_file_location
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

IN_USE = ("pytest", "_pytest")


def redirect_imports(origin: Path, copy: Path) -> None:  # pragma: no cover
    """The copy comes first, as with `python -m pytest`. Processes that tests start are told too."""
    given = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    asked_for = [str(_move(origin / entry, origin, copy)) for entry in given]
    installed = [str(_move(root, origin, copy)) for root in _find_editable_roots(origin, copy)]
    others = [str(_move(Path(entry), origin, copy)) for entry in sys.path]
    sys.path[:] = dict.fromkeys([str(copy), *asked_for, *others, *installed])
    sys.meta_path.insert(sys.meta_path.index(PathFinder) + 1, _HookRedirector(origin, copy))
    _forget_namesakes([str(copy), *asked_for])
    in_the_copy = [entry for entry in sys.path[1:] if Path(entry).is_relative_to(copy)]
    is_installed = [str(copy)] if str(copy) in others + installed else []
    if for_children := [*asked_for, *is_installed, *in_the_copy]:
        os.environ["PYTHONPATH"] = os.pathsep.join(for_children)


class _HookRedirector:  # pragma: no cover
    """Asks the import hooks that come after it, and moves what they find into the copy.

    An editable install may give a folder another name, such as `parcel` for `lib/`. No entry of
    sys.path can stand in for that.
    """

    def __init__(self, origin: Path, copy: Path) -> None:
        self._origin = origin
        self._copy = copy

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        hooks = sys.meta_path[sys.meta_path.index(self) + 1 :]
        specs = (hook.find_spec(name, path, target) for hook in hooks if hasattr(hook, "find_spec"))
        spec = next(filter(None, specs), None)
        if spec and spec.origin and spec.has_location:
            moved = _move(Path(spec.origin), self._origin, self._copy)
            if moved.is_relative_to(self._copy):
                return spec_from_file_location(name, moved)
        return spec


def add_import_paths(folders: list[str]) -> None:  # pragma: no cover
    """An editable install of ours shows its clone, whose `tests` would hide a hand-in's."""
    clone = Path(__file__).parents[4]
    if (clone / "pyproject.toml").exists():
        sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != clone]
    sys.path[:0] = folders
    _forget_namesakes(folders)
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [os.getenv("PYTHONPATH"), *folders]))


def _forget_namesakes(folders: list[str]) -> None:  # pragma: no cover
    """A worker has imported much already, such as `random`. The project's own must come first."""
    names = {module.name for module in iter_modules(folders)} - set(IN_USE)
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in names and module.__spec__ and module.__spec__.has_location:
            del sys.modules[name]


def _move(path: Path, origin: Path, copy: Path) -> Path:  # pragma: no cover
    """A virtual environment may lie in the project. It is not copied, so it stays where it is."""
    with suppress(ValueError):
        if (moved := copy / path.resolve().relative_to(origin)).exists():
            return moved
    return path


def _find_editable_roots(origin: Path, copy: Path) -> list[Path]:  # pragma: no cover
    """An editable install need not be on sys.path: it may answer for its names by a hook."""
    paths = (path.relative_to(copy).with_suffix("") for path in copy.rglob("*.py"))
    names = {name for path in paths for name in path.parts if name.isidentifier()}
    roots = set()
    for name in names - sys.modules.keys():
        if spec := find_spec(name):
            places = map(Path, spec.submodule_search_locations or [spec.origin or ""])
            roots |= {place.parent for place in places if place.is_absolute()}
    return sorted(root for root in roots if _move(root, origin, copy) != root)
