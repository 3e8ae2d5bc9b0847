"""Find the module and the tests of a hand-in, wherever they lie.

A lesson's rules and bugs know its module by one path, such as mygame/leap.py. So a module that lies
elsewhere is copied there, and its own file then only runs that copy.
"""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from bulls_cows.tdd.classroom.signs import is_spare
from bulls_cows.tdd.learn.course.catalogue import is_built_in
from bulls_cows.tdd.learn.course.lesson import Lesson
from bulls_cows.tdd.learn.judging.submission import Submission
from bulls_cows.tdd.running.errors import TutorError
from bulls_cows.tdd.running.job import Files
from bulls_cows.tdd.running.source import (
    defines_tests,
    get_defined_names,
    may_define,
    may_import,
    parse,
)
from bulls_cows.tdd.verdicts.quoting import name_a_few

NEVER_SEARCHED = ("build", "dist", "venv")  # As pytest has it.
RUN_THE_COPY = """\
_copy = __import__("pathlib").Path(__file__).resolve().parents[{depth}] / "{module}"
exec(compile(_copy.read_bytes(), _copy, "exec"))
"""


def arrange(files: Files, lesson: Lesson, course: list[Lesson]) -> Submission:
    """Raise TutorError if the tests are about code that has none of the lesson's names."""
    renamed = _rename_test_files(files)
    files = {renamed.get(path, path): source for path, source in files.items()}
    spares = [path for path in files if _is_in_a_spare_folder(path)]
    origins = {new: path for path, new in renamed.items()}
    work = Submission(
        dict(files), lesson, course, left_out=spares, import_paths=(".",), origins=origins
    )
    for needed in (*lesson.needs, lesson):
        for module in needed.modules:
            origin = module if module in files else _find_module(files, module, needed, course)
            if origin:
                work = _move(work, origin, module, _list_names(needed, module))
    if not is_built_in(lesson) and not work.own_modules:
        _refuse_unknown_code(work)
    return replace(work, left_out=[*spares, *work.unowned_test_files])


def list_rivals(work: Submission) -> list[str]:
    """Return the files that were not taken for a module of the lesson, and yet define its names."""
    taken = {path for lesson in work.course for path in (*lesson.modules, *lesson.read("start"))}
    taken |= {*work.origins.values(), *work.own_modules}
    return [
        path
        for module in work.lesson.modules
        for path, source in work.files.items()
        if path not in taken and _is_current(path) and source != work.files.get(module)
        if (names := _list_names(work.lesson, module)) and not defines_tests(source)
        if all(_defines(source, name) for name in names)
    ]


def is_a_guess(work: Submission) -> bool:
    """Return whether neither its name nor a test shows that a file is the lesson's module."""
    tests = b"\n".join(work.files[path] for path in work.test_files)
    return any(
        _get_name(origin) != _get_name(module) and not may_import(tests, _get_name(origin))
        for module, origin in work.origins.items()
        if module in work.lesson.modules
    )


def _rename_test_files(files: Files) -> dict[str, str]:
    """Return a new name for each that Python cannot import, such as test_leap.py.py."""
    tests = [
        PurePosixPath(path) for path in files if path.endswith(".py") and defines_tests(files[path])
    ]
    names = {str(file): str(file.with_stem(file.stem.replace(".", "_"))) for file in tests}
    return {path: new for path, new in names.items() if new not in files}


def _is_current(path: str) -> bool:
    return not _is_in_a_spare_folder(path) and not is_spare(_get_name(path))


def _is_in_a_spare_folder(path: str) -> bool:
    folders = PurePosixPath(path).parts[:-1]
    return any(is_spare(name) or name in NEVER_SEARCHED or name[0] == "." for name in folders)


def _list_names(lesson: Lesson, module: str) -> list[str]:
    defined = get_defined_names(parse(lesson.get_code()[module]))
    return [name for name in defined if name in lesson.public_names]


def _find_module(files: Files, module: str, lesson: Lesson, course: list[Lesson]) -> str:
    """It defines the lesson's names, or else has the module's name. Return "" if no file does."""
    names = _list_names(lesson, module)
    taken = {path for other in course for path in other.modules}
    tests = b"\n".join(source for source in files.values() if defines_tests(source))

    def rank(path: str) -> tuple[bool, ...]:
        source = files[path]
        defined = [_defines(source, name) for name in names]
        has_all = any(defined) and all(may_define(parse(source), name) for name in names)
        is_named = _get_name(path).lower() == _get_name(module)
        is_imported = may_import(tests, _get_name(path))
        is_code = not defines_tests(source)
        is_meant = any(defined) or is_named
        return is_meant, _is_current(path), has_all, any(defined), is_code, is_imported, is_named

    ranks = {path: rank(path) for path in files if path.endswith(".py") and path not in taken}
    best = [path for path in ranks if ranks[path] == max(ranks.values()) and ranks[path][0]]
    return best[0] if best else ""


def _refuse_unknown_code(work: Submission) -> None:
    """If its tests are about some other code, the pupil has not simply left this lesson out."""
    tests = b"\n".join(work.files[path] for path in work.unowned_test_files)
    names = [name for lesson in work.course for name in lesson.public_names]
    for path, source in work.files.items():
        is_code = path.endswith(".py") and _defines(source, r"\w+") and not defines_tests(source)
        is_known = any(_defines(source, name) for name in names)
        if is_code and not is_known and may_import(tests, _get_name(path)):
            wanted = name_a_few(sorted(work.lesson.public_names), 3)
            raise TutorError(f"no file defines {wanted}, and I cannot tell if {path} is meant")


def _move(work: Submission, origin: str, module: str, names: list[str]) -> Submission:
    files = work.files
    source = files[origin]
    folder = PurePosixPath(origin).parent
    root = folder
    while root.name and (f"{root}/__init__.py" in files or root.name == "mygame"):
        root = root.parent
    name = PurePosixPath(module).stem
    is_imported_bare = re.search(rb"(?m)^(from|import) +%s\b(?!\.)" % name.encode(), _join(files))
    is_a_package = origin.endswith("__init__.py")
    roots = [root, folder] if is_imported_bare and not is_a_package else [root]
    work = replace(work, import_paths=tuple(dict.fromkeys([*work.import_paths, *map(str, roots)])))
    if origin == module:
        return work
    package = folder.relative_to(root).parts or folder.parts
    files[module] = _make_imports_absolute(source, package)
    for path in [path for path in files if PurePosixPath(path).is_relative_to(folder)]:
        if PurePosixPath(path).suffix not in (".py", ""):  # Data may be found by __file__.
            files.setdefault(f"mygame/{PurePosixPath(path).relative_to(folder)}", files[path])
    if defines_tests(source):
        files[origin] += f"\nfrom mygame.{name} import {', '.join(names)}\n".encode()
    else:
        files[origin] = RUN_THE_COPY.format(depth=len(folder.parts), module=module).encode()
        if is_imported_bare and not is_a_package:  # A download may have renamed the file.
            files.setdefault(str(folder / f"{name}.py"), files[origin])
    return replace(work, origins={**work.origins, module: origin})


def _make_imports_absolute(source: bytes, package: tuple[str, ...]) -> bytes:
    def spell_out(found: re.Match[bytes]) -> bytes:
        parents = [part.encode() for part in package[: len(package) + 1 - len(found[2])]]
        return found[1] + b".".join(filter(None, [*parents, found[3]])) + b" "

    return re.sub(rb"(?m)^([ \t]*from +)(\.+)([\w.]*) ", spell_out, source)


def _get_name(path: str) -> str:
    return PurePosixPath(path.removesuffix("/__init__.py")).stem


def _defines(source: bytes, name: str) -> bool:
    """Go by the text, since the file may be too broken to parse."""
    return bool(re.search(rf"(?m)^((async +)?def|class) +{name}\b|^{name} *[:=]".encode(), source))


def _join(files: Files) -> bytes:
    return b"\n".join(files[path] for path in files if path.endswith(".py"))
