"""Tell an import of what is not written yet, which is a red, from one that cannot work."""

import re
import sys
from dataclasses import replace
from pathlib import PurePosixPath

from bulls_cows.tdd.kata.project import Project
from bulls_cows.tdd.running.outcome import Error, Failure
from bulls_cows.tdd.running.source import get_imported_packages, has_word, parse
from bulls_cows.tdd.verdicts import evidence
from bulls_cows.tdd.verdicts.causes import find_cause
from bulls_cows.tdd.verdicts.quoting import as_code
from bulls_cows.tdd.verdicts.verdict import Light, Verdict

# A project need not declare these for us to know that they are not its own.
WELL_KNOWN = (
    *("attr", "attrs", "bs4", "click", "dateutil", "django", "dotenv", "faker", "fastapi", "flask"),
    *("freezegun", "httpx", "jinja2", "lxml", "matplotlib", "mock", "nose", "pandas", "PIL"),
    *("parameterized", "pydantic", "pygame", "pytest_asyncio", "pytest_mock", "pytz", "requests"),
    *("responses", "scipy", "setuptools", "six", "sklearn", "sqlalchemy", "torch", "yaml"),
)
DECLARATIONS = r"(requirements/.*|[^/]*requirements[^/]*)\.(txt|in)|pyproject\.toml|setup\.(py|cfg)"
MISSING_NAME = (
    r"ImportError: cannot import name '(?P<name>\w+)' from '(?P<module>[\w.]+)' \((?P<file>.*)\)"
)
MISSING_ATTRIBUTE = r"AttributeError: module '(?P<module>[\w.]+)' has no attribute '(?P<name>\w+)'"
WRITE_IT = "Write the least code that passes, and save."


def explain_import(failure: Failure, project: Project) -> Verdict | None:
    """Return None for any other kind of failure."""
    if failure.error is Error.UNKNOWN_MODULE and failure.subject:
        verdict = _explain_missing_module(failure, project)
    elif found := re.match(MISSING_NAME, failure.text) or re.match(MISSING_ATTRIBUTE, failure.text):
        if not _find_homes(found["module"].partition(".")[0], project):
            return None
        cause = find_cause(failure, project.files)
        message = cause.meaning if cause else f"{found['module']} has no {found['name']} yet."
        verdict = Verdict(False, message, "", WRITE_IT, Light.RED)
    else:
        return None
    return replace(verdict, details=evidence.show_failure(failure, project.files))


def describe_python(project: Project) -> str:
    return f"The tests run with {project.python}, unless you name another with `--python`."


def _explain_missing_module(failure: Failure, project: Project) -> Verdict:
    module = failure.subject
    package = module.partition(".")[0]
    importer = failure.lines[-1].file if failure.lines else failure.test.file
    homes = _find_homes(package, project)
    if homes and module != package:
        file = (homes[0] / module.replace(".", "/")).as_posix()
        return _not_written(module, f"Make {as_code(f'{file}.py')}, and save.")
    if package in sys.stdlib_module_names:
        return Verdict(False, f"{project.python} has no module {module}.")
    if homes and not (package in WELL_KNOWN and _is_package(homes[0], project)):
        return _explain_wrong_place(package, homes[0], project)
    if module == package and _is_meant_as_own(package, importer, project):
        is_src = any(path.startswith("src/") for path in project.files)
        file = as_code(f"{'src/' if is_src else ''}{package}.py")
        verdict = _not_written(module, f"Make {file}, and save.")
        if _is_named_after(package, importer, project):
            return verdict
        doubt = f"If it is a package to install, know that the tests run with {project.python}."
        return replace(verdict, message=f"{verdict.message} {doubt}")
    advice = "Install it there with `pip install`, or activate your project's environment."
    if not _is_third_party(package, project):
        advice += f" Or, if {as_code(package)} is to be a module of your own, make its file."
    return Verdict(
        False, f"The package {module} is not installed. {describe_python(project)}", "", advice
    )


def _not_written(module: str, advice: str) -> Verdict:
    return Verdict(False, f"The module {module} is not written yet.", "", advice, Light.RED)


def _explain_wrong_place(name: str, home: PurePosixPath, project: Project) -> Verdict:
    if _is_package(home, project):
        package = ".".join(home.parts).removeprefix("src.")
        message = f"The import lacks `{package}.` in front of {name}."
        return Verdict(False, message, "", f"Write {as_code(f'from {package}.{name} import ...')}.")
    file = project.settings.file or "pytest.ini"
    line = f'pythonpath = ["{home}"]' if file.endswith(".toml") else f"pythonpath = {home}"
    place = "pytest's settings in" if project.settings.file else "the line `[pytest]` in a new file"
    return Verdict(
        False,
        f"{name} is in {home}/, where pytest looks for modules only if its pythonpath says so.",
        advice=f"Add {as_code(line)} under {place} {as_code(file)}.",
    )


def _find_homes(name: str, project: Project) -> list[PurePosixPath]:
    """Return the folders that hold a module or a package of this name, nearest the top first."""
    homes = set()
    for path in (*project.python_files, *(path for path in project.files if path.endswith("/"))):
        parts = path.removesuffix(".py").split("/")
        if name in parts:
            homes.add(PurePosixPath(*parts[: parts.index(name)]))
    return sorted(homes, key=lambda home: (len(home.parts), home.name != "src", home))


def _is_package(folder: PurePosixPath, project: Project) -> bool:
    return f"{folder}/__init__.py" in project.files


def _is_meant_as_own(name: str, importer: str, project: Project) -> bool:
    """Nothing tells this for certain.

    But tests are about something. If their file imports no other code of the project's, they are
    about this module.
    """
    if name in WELL_KNOWN:
        return False
    if _is_named_after(name, importer, project):
        return True
    if importer not in project.test_files or _is_third_party(name, project):
        return False
    others = get_imported_packages(parse(project.files[importer])) - {name}
    return not any(
        _find_homes(other, project) or _is_named_after(other, importer, project) for other in others
    )


def _is_named_after(name: str, importer: str, project: Project) -> bool:
    """Return whether the project, or a file of its tests, bears this name."""
    stems = {PurePosixPath(path).stem for path in (importer, *project.test_files)}
    settings = project.files.get("pyproject.toml", b"").decode(errors="replace")
    titles = [project.root.name, *re.findall(r"(?m)^name *= *.([\w-]+)", settings)[:1]]
    is_the_title = name.lower() in [title.lower().replace("-", "_") for title in titles]
    return is_the_title or bool(stems & {f"test_{name}", f"{name}_test"})


def _is_third_party(name: str, project: Project) -> bool:
    declarations = [project.files[p] for p in project.files if re.fullmatch(DECLARATIONS, p)]
    text = b"\n".join(declarations).lower().replace(b"-", b"_")
    return name in WELL_KNOWN or has_word(text, name.lower())
